import type { Translate } from '../messages/message';
import type { WorkspaceState } from './state';
import { withWork, workOnScreen } from './works';

/** The name that the user gave to a cluster of the result, or the empty string. */
export const givenName = (state: WorkspaceState, cluster: number): string =>
  workOnScreen(state)?.names[state.nameIndexes[cluster]]?.name ?? '';

/** The name of a cluster of the result, or of noise. */
export function clusterName(state: WorkspaceState, cluster: number, t: Translate): string {
  if (cluster < 0) return t('cluster.noise');
  return givenName(state, cluster) || t('cluster.numbered', { cluster });
}

/** An empty name restores the default. */
export function withName(
  state: WorkspaceState,
  cluster: number,
  name: string,
): Partial<WorkspaceState> {
  const work = workOnScreen(state);
  const { result, nameIndexes } = state;
  if (!work || !result) return {};
  const names = [...work.names];
  const index = nameIndexes[cluster] >= 0 ? nameIndexes[cluster] : names.length;
  names[index] = { ...result.identities[cluster], name: name.trim() };
  return {
    ...withWork(state, { ...work, names }),
    nameIndexes: result.sizes.map((_size, each) =>
      each === cluster ? index : (nameIndexes[each] ?? -1),
    ),
  };
}
