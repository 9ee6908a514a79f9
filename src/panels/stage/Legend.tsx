import type { ReactNode } from 'react';
import { NOISE } from '../../cluster/run';
import { formatNumber } from '../../messages/numbers';
import { useAnalysis } from '../../state/analysis';
import { useT } from '../../state/appearance';
import { useClusterName } from '../../state/names';
import { usePlayback } from '../../state/playback';
import { usePaintOverride } from '../../state/presenter';
import { Swatch } from '../controls/Swatch';

const MOST_ENTRIES = 12;

/** Sizes are those of the finished run, so they show only on its last step. */
export function Legend(): ReactNode {
  const t = useT();
  const nameOf = useClusterName();
  const result = useAnalysis((analysis) => (analysis.preview ? null : analysis.result));
  const rows = useAnalysis(({ data }) => data?.rows ?? 0);
  const overridden = usePaintOverride(({ paint }) => paint !== null);
  const finished = usePlayback(({ step }) => step + 1 === result?.steps.length);
  if (overridden) return null;

  const sizes = result?.sizes ?? [];
  const entries = sizes.slice(0, MOST_ENTRIES).map((size, cluster) => ({ cluster, size }));
  const noise = result ? rows - sizes.reduce((a, b) => a + b, 0) : 0;
  if (noise > 0) entries.unshift({ cluster: NOISE, size: noise });
  return (
    <ul className="legend" aria-label={t('plot.legend')}>
      {entries.map(({ cluster, size }) => (
        <li key={cluster}>
          <Swatch slot={result?.identities[cluster]?.slot ?? null} />
          {nameOf(cluster)}
          <span className={finished ? 'legend-size' : 'legend-size pending'}>
            {formatNumber(size)}
          </span>
        </li>
      ))}
      {sizes.length > MOST_ENTRIES && (
        <li>{t('plot.moreClusters', { more: sizes.length - MOST_ENTRIES })}</li>
      )}
    </ul>
  );
}
