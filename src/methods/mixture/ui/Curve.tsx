import type { ReactNode } from 'react';
import { useCurrentK } from '../../../panels/choose-k/KControl';
import { useChart } from '../../../panels/method/use-chart';
import { ChartFigure } from '../../../views/charts/ChartFigure';
import { CurveByK, MarkSymbol } from '../../../views/charts/CurveByK';
import { useT } from '../../../workspace/appearance';
import { useSetting, useWork, useWorkspace } from '../../../workspace/context';
import type { bicCurve } from '../bic';

export function Curve(): ReactNode {
  const t = useT();
  const { chooseK } = useWorkspace();
  const rows = useWork(({ data }) => data?.rows ?? 0);
  const currentK = useCurrentK();
  const input = {
    kMax: useSetting('kMax'),
    form: useSetting('covariance'),
    seed: useSetting('seed'),
  };
  const { value, stale } = useChart<typeof bicCurve>('mixture', input);
  const curve = stale ? null : value;
  const { ks = [], values = [], sampleSize = rows } = curve ?? {};
  const title = t('mixture.bic');
  const finding = curve ? t('curve.minimum', { k: curve.best }) : t('mixture.bic.working');
  return (
    <ChartFigure
      name="bic"
      title={title}
      finding={sampleSize < rows && t('curve.sample', { size: sampleSize })}
      table={() => ({ head: ['k', title], rows: ks.map((k, i) => [k, values[i]]) })}
    >
      <CurveByK
        label={`${title}. ${finding}`}
        marks={curve ? [{ k: curve.best, symbol: 'ring' }] : []}
        {...{ kMax: input.kMax, ks, values, currentK }}
        onPick={chooseK}
      />
      <p className="chart-key">
        <span>
          {curve && <MarkSymbol symbol="ring" />}
          {finding}
        </span>
      </p>
    </ChartFigure>
  );
}
