import type { ReactNode } from 'react';
import type { Stability } from '../../metrics/stability';
import { useAppearance, useT } from '../../workspace/appearance';
import { useWork, useWorkspace, useClusterName } from '../../workspace/context';
import type { Result } from '../../workspace/state';
import { noiseColor, slotColor } from '../../views/palette';
import { Swatch } from '../controls/Swatch';
import { useJob } from '../controls/use-job';
import './explain.css';
import './texts';

// What the tabs that explain a result share.

export type { Result };

/** Frames a tab: says so when there is no result, and dims it while another is on its way. */
export function OfResult({ children }: { children: (result: Result) => ReactNode }): ReactNode {
  const t = useT();
  const result = useWork((state) => state.result);
  const replacing = useWork(({ activity }) => activity !== null && activity.phase !== 'choosing');
  const busy = useWork((state) => state.busy);
  if (!result) return <p className="hint">{t(busy ? 'explain.working' : 'explain.noResult')}</p>;
  return (
    <div className="explain" data-stale={replacing}>
      {children(result)}
    </div>
  );
}

/** Null until it is known for this very result, since another's clusters are not these. */
export function useFinding<Value>(
  { id }: Result,
  start: (request: { runId: string }, signal: AbortSignal) => Promise<Value>,
): Value | null {
  const { value, stale } = useJob(id, (signal) => start({ runId: id }, signal));
  return stale ? null : value;
}

export function useStability(result: Result): Stability | null {
  const { ask } = useWorkspace();
  return useFinding(result, (run, signal) =>
    ask('explain', 'resample', run, { signal, background: true }),
  );
}

export function Working(): ReactNode {
  return <p className="hint working">{useT()('explain.working')}</p>;
}

/** The colour of a cluster of the current result, or of noise. */
export function useClusterColor(): (cluster: number) => string {
  const theme = useAppearance((state) => state.theme);
  const identities = useWork(({ result }) => result?.identities);
  return (cluster) => {
    const slot = identities?.[cluster]?.slot;
    return slot === undefined ? noiseColor(theme) : slotColor(slot, theme);
  };
}

/** `short` shows a cluster that has no name by its number alone, as the plot does. */
export function ClusterLabel({ cluster, short }: { cluster: number; short?: boolean }): ReactNode {
  const t = useT();
  const name = useClusterName()(cluster);
  const numberOnly = short && name === t('cluster.numbered', { cluster });
  const slot = useWork(({ result }) => result?.identities[cluster]?.slot ?? null);
  return (
    <span className="cluster-label" title={name}>
      <Swatch slot={slot} />
      {numberOnly && <span aria-hidden>{cluster}</span>}
      <span className={numberOnly ? 'unseen' : 'clipped'}>{name}</span>
    </span>
  );
}
