import type { ComponentProps, ReactNode } from 'react';
import type { Picks, Sweep } from '../../choose/sweep-result';
import type { MessageKey } from '../../messages/message';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../workspace/context';
import { ChartFigure } from '../../views/charts/ChartFigure';
import { CurveByK, type CurveMark, MarkSymbol } from '../../views/charts/CurveByK';
import { useCurrentK } from './KControl';

type CurveName = 'sse' | 'gap' | 'silhouette' | 'calinskiHarabasz' | 'daviesBouldin';

interface CurveSpec extends Pick<ComponentProps<typeof CurveByK>, 'fromZero'> {
  marks: [pick: keyof Picks, symbol: CurveMark['symbol'], text: MessageKey][];
  /** What to say when the first pick has no answer. */
  none?: MessageKey;
  sample: keyof Sweep & `${string}ampleSize`;
}

const CURVES: Record<CurveName, CurveSpec> = {
  sse: {
    marks: [['elbow', 'ring', 'curve.elbowAt']],
    none: 'curve.noElbow',
    fromZero: true,
    sample: 'sampleSize',
  },
  gap: {
    marks: [
      ['gap', 'ring', 'curve.oneError'],
      ['gapFirstPeak', 'below', 'curve.firstPeak'],
      ['gapMaximum', 'above', 'curve.maximum'],
    ],
    sample: 'gapSampleSize',
  },
  silhouette: { marks: [['silhouette', 'ring', 'curve.maximum']], sample: 'silhouetteSampleSize' },
  calinskiHarabasz: {
    marks: [['calinskiHarabasz', 'ring', 'curve.maximum']],
    sample: 'sampleSize',
  },
  daviesBouldin: { marks: [['daviesBouldin', 'ring', 'curve.minimum']], sample: 'sampleSize' },
};

export function CurvePanel({ name }: { name: CurveName }): ReactNode {
  const { chooseK } = useWorkspace();
  const t = useT();
  const sweep = useWork((state) => state.sweep);
  const rows = useWork(({ data }) => data?.rows ?? 0);
  const kMax = useSetting('kMax');
  const currentK = useCurrentK();
  const { marks: wanted, none, fromZero, sample } = CURVES[name];

  const ks = sweep?.ks ?? [];
  const values = sweep?.[name] ?? [];
  const errors = name === 'gap' ? sweep?.gapError : undefined;
  const marks = wanted.flatMap(([pick, symbol, text]) => {
    const k = sweep?.picks[pick] ?? null;
    return k === null ? [] : [{ k, symbol, text: t(text, { k }) }];
  });
  const findings = marks.map(({ text }) => text);
  if (sweep?.verdict && marks.length === 0 && none) findings.push(t(none));
  const title = t(`curve.${name}`);
  const size = sweep?.[sample] ?? 0;

  return (
    <ChartFigure
      name={name}
      title={title}
      finding={size > 0 && size < rows && t('curve.sample', { size })}
      table={() => ({
        head: ['k', t(`curve.${name}Value`), ...(errors ? [t('curve.error')] : [])],
        rows: ks.map((k, i) => [k, values[i], ...(errors ? [errors[i]] : [])]),
      })}
    >
      <CurveByK
        label={[title, ...findings].join('. ')}
        kMax={ks.at(-1) ?? kMax}
        {...{ ks, values, errors, fromZero, marks, currentK }}
        onPick={chooseK}
      />
      <p className="chart-key">
        {findings.map((text, i) => (
          <span key={text}>
            {marks[i] && <MarkSymbol symbol={marks[i].symbol} />}
            {text}
          </span>
        ))}
      </p>
    </ChartFigure>
  );
}
