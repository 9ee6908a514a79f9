import { create } from 'zustand';
import type { Identity, NamedCluster } from '../profiles/identity';
import type { Translate } from '../messages/message';
import type { RunInfo } from '../workers/jobs/fit';
import { useAnalysis } from './analysis';
import { useT } from './appearance';
import type { Inputs } from './inputs';

/** What names and colours belong to: they do not pass from one data set to another. */
export function subjectOf({ settings, file }: Inputs): string {
  return settings.data === 'file' ? `file ${file?.id}` : settings.data;
}

interface Names {
  /** Every name given, by subject. One whose cluster is not in the result waits for its return. */
  bySubject: Record<string, NamedCluster[]>;
}

export const useNames = create<Names>(() => ({ bySubject: {} }));

/** By subject: the clusters that saved work last showed, whose colours its first result takes. */
export const restoredIdentities = new Map<string, Identity[]>();

export function isOnScreen(inputs: Inputs): boolean {
  const shown = useAnalysis.getState().inputs;
  return shown !== null && subjectOf(shown) === subjectOf(inputs);
}

/** The clusters from which a new result for these inputs takes its colours. */
export function identitiesBefore(inputs: Inputs): Identity[] {
  if (isOnScreen(inputs)) return useAnalysis.getState().identities;
  return restoredIdentities.get(subjectOf(inputs)) ?? [];
}

const NONE: NamedCluster[] = [];

export function namedClustersOf(inputs: Inputs | null): NamedCluster[] {
  return (inputs && useNames.getState().bySubject[subjectOf(inputs)]) ?? NONE;
}

/** An empty name restores the default. */
export function renameCluster(cluster: number, name: string): void {
  const { inputs, result } = useAnalysis.getState();
  if (!inputs || !result) return;
  const named = [...namedClustersOf(inputs)];
  const index = result.named[cluster] >= 0 ? result.named[cluster] : named.length;
  named[index] = { ...result.identities[cluster], name: name.trim() };
  useNames.setState(({ bySubject }) => ({
    bySubject: { ...bySubject, [subjectOf(inputs)]: named },
  }));
  useAnalysis.setState({ result: { ...result, named: result.named.with(cluster, index) } });
}

function nameOf(
  cluster: number,
  result: RunInfo | null,
  named: NamedCluster[],
  t: Translate,
): string {
  if (cluster < 0) return t('cluster.noise');
  return named[result?.named[cluster] ?? -1]?.name || t('cluster.numbered', { cluster });
}

/** The name of a cluster of the current result, or of noise. */
export function clusterName(cluster: number, t: Translate): string {
  const { inputs, result } = useAnalysis.getState();
  return nameOf(cluster, result, namedClustersOf(inputs), t);
}

/** `clusterName`, for a component that must follow renames. */
export function useClusterName(): (cluster: number) => string {
  const t = useT();
  const result = useAnalysis((analysis) => analysis.result);
  const named = useNames(() => namedClustersOf(useAnalysis.getState().inputs));
  return (cluster) => nameOf(cluster, result, named, t);
}
