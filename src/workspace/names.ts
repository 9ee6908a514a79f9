import type { Translate } from '../messages/message';
import { MAX_K } from '../methods/settings';
import type { NamedCluster } from '../profiles/identity';
import type { WorkspaceState } from './state';
import { withWork, workOnScreen } from './works';

/** The name that the user gave to a cluster of the result, or the empty string. */
export const givenName = (state: WorkspaceState, cluster: number): string =>
  workOnScreen(state)?.names[state.nameIndexes[cluster]]?.name ?? '';

/** By cluster. A name that is taken, in any letter case, gains a count: "Large (2)". */
function distinctNames(state: WorkspaceState, t: Translate): Map<number, string> {
  const clusters = [...state.nameIndexes.keys()];
  const unnamed = clusters.filter((cluster) => !givenName(state, cluster));
  const reserved = [t('cluster.noise'), ...unnamed.map((cluster) => numbered(cluster, t))];
  const taken = new Set(reserved.map((name) => name.toLowerCase()));
  const oldestFirst = clusters
    .filter((cluster) => givenName(state, cluster))
    .sort((a, b) => state.nameIndexes[a] - state.nameIndexes[b]);
  return new Map(
    oldestFirst.map((cluster) => {
      const given = givenName(state, cluster);
      let name = given;
      for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${given} (${count})`;
      taken.add(name.toLowerCase());
      return [cluster, name];
    }),
  );
}

const numbered = (cluster: number, t: Translate): string => t('cluster.numbered', { cluster });

/** Every change of names brings new `nameIndexes`, so they are the key. */
const known = new WeakMap<number[], { t: Translate; names: Map<number, string> }>();

/** The name of a cluster of the result, or of noise. No two are the same. */
export function clusterName(state: WorkspaceState, cluster: number, t: Translate): string {
  if (cluster < 0) return t('cluster.noise');
  if (!givenName(state, cluster)) return numbered(cluster, t);
  if (known.get(state.nameIndexes)?.t !== t) {
    known.set(state.nameIndexes, { t, names: distinctNames(state, t) });
  }
  return known.get(state.nameIndexes)!.names.get(cluster)!;
}

/** Puts a cluster's entry last among the work's names, where it yields to any older, equal name. */
function withEntry(state: WorkspaceState, cluster: number, entry: NamedCluster): WorkspaceState {
  const work = workOnScreen(state)!;
  const former = state.nameIndexes[cluster] ?? -1;
  const names = [...work.names.filter((_entry, index) => index !== former), entry];
  const nameIndexes = state.result!.sizes.map((_size, each) => {
    const index = state.nameIndexes[each] ?? -1;
    if (each === cluster) return names.length - 1;
    return former >= 0 && index > former ? index - 1 : index;
  });
  return { ...state, ...withWork(state, { ...work, names }), nameIndexes };
}

/** An empty name restores the default. */
export function withName(state: WorkspaceState, cluster: number, name: string): WorkspaceState {
  if (!workOnScreen(state) || !state.result) return state;
  return withEntry(state, cluster, { ...state.result.identities[cluster], name: name.trim() });
}

/** A list that is not one colour for each cluster was made for another result, and is ignored. */
export function withColors(state: WorkspaceState, slots: number[]): WorkspaceState {
  const work = workOnScreen(state);
  const { result } = state;
  if (!work || !result || new Set(slots).size !== slots.length) return state;
  if (slots.length !== result.k && slots.length !== MAX_K) return state;
  const identities = result.identities.map((identity, cluster) => ({
    ...identity,
    slot: slots[cluster] ?? identity.slot,
  }));
  const names = work.names.map((entry, index) => ({
    ...entry,
    slot: identities[state.nameIndexes.indexOf(index)]?.slot ?? entry.slot,
  }));
  return {
    ...state,
    ...withWork(state, { ...work, identities, names }),
    result: { ...result, identities },
  };
}

/** A cluster that has the colour already takes this one's in exchange. */
export function withColor(state: WorkspaceState, cluster: number, slot: number): WorkspaceState {
  if (!workOnScreen(state) || !state.result) return state;
  const slots = state.result.identities.map((identity) => identity.slot);
  const recolored = withColors(
    state,
    slots.map((own) => (own === slot ? slots[cluster] : own)).with(cluster, slot),
  );
  // An entry, even without a name, keeps the colour while its cluster is out of the result.
  return state.nameIndexes[cluster] >= 0 ? recolored : withName(recolored, cluster, '');
}
