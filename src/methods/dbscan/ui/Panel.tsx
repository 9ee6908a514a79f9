import type { ReactNode } from 'react';
import { formatPercent } from '../../../messages/numbers';
import { useT } from '../../../workspace/appearance';
import { useWork, useWorkspace, useSetting } from '../../../workspace/context';
import { ChartFigure, type ChartTable } from '../../../views/charts/ChartFigure';
import { KDistanceCurve } from '../../../views/charts/KDistanceCurve';
import { Button } from '../../../panels/controls/Button';
import { useChart } from '../../../panels/method/use-chart';
import type { kDistances } from '../k-distance';
import '../../../panels/compare/compare.css';

const TABLE_SHARES = [0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99, 1];

export function Panel(): ReactNode {
  const { change } = useWorkspace();
  const t = useT();
  const rows = useWork(({ data }) => data?.rows ?? 0);
  const minPts = useSetting('minPts');
  const metric = useSetting('metric');
  const given = useSetting('eps');
  const possible = (minPts ?? 0) <= rows;
  const { value, stale } = useChart<typeof kDistances>(
    'dbscan',
    possible ? { minPts, metric } : null,
  );
  if (!value) return null;

  const { suggested } = value;
  const sorted = [...value.sorted];
  const eps = given ?? suggested;
  const core = sorted.filter((distance) => distance <= eps).length / sorted.length;
  const table = (): ChartTable => ({
    head: [t('compare.coreShare'), 'eps'],
    rows: TABLE_SHARES.map((share) => [
      formatPercent(share),
      sorted[Math.ceil(share * sorted.length) - 1],
    ]),
  });
  return (
    <div className="compare-answer" data-stale={stale}>
      <ChartFigure
        name="k-distance"
        title={t('compare.kDistance')}
        finding={t('compare.core', { share: core })}
        table={table}
      >
        <KDistanceCurve
          sorted={sorted}
          eps={eps}
          suggested={suggested}
          onChange={(chosen) => change({ eps: chosen })}
        />
        <p className="hint">
          {t('compare.kDistanceNote', { minPts: value.minPts })}{' '}
          {eps !== suggested && (
            <Button look="link" onClick={() => change({ eps: null })}>
              {t('compare.useSuggested', { eps: suggested })}
            </Button>
          )}
        </p>
      </ChartFigure>
    </div>
  );
}
