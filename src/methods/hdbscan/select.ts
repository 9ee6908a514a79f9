import { NOISE } from '../run';
import type { Candidate, CondensedTree } from './condense';

/** The first candidates on each path from the root that `keeps` accepts, in order of birth. */
function highestKept(candidates: Candidate[], keeps: (index: number) => boolean): number[] {
  const covered = new Uint8Array(candidates.length);
  const chosen: number[] = [];
  candidates.forEach(({ parent }, index) => {
    if (parent !== null && covered[parent]) covered[index] = 1;
    else if (keeps(index)) {
      covered[index] = 1;
      chosen.push(index);
    }
  });
  return chosen;
}

/**
 * HDBSCAN's own choice, by excess of mass: a candidate is kept unless its descendants are more
 * stable together. The root is chosen only if it never splits.
 */
export function mostStable({ candidates }: CondensedTree): number[] {
  const best = new Float64Array(candidates.length);
  for (let index = candidates.length - 1; index >= 0; index--) {
    const { children, stability } = candidates[index];
    best[index] = Math.max(
      stability,
      children.reduce((sum, child) => sum + best[child], 0),
    );
  }
  return highestKept(candidates, (index) =>
    index === 0 ? candidates.length === 1 : candidates[index].stability >= best[index],
  );
}

/** The greatest stability of each number of clusters from two subtrees, and how many the first gives. */
function combine(
  first: Float64Array,
  second: Float64Array,
  most: number,
): { totals: Float64Array; shares: Int32Array } {
  const length = Math.min(most + 1, first.length + second.length - 1);
  const totals = new Float64Array(length).fill(-Infinity);
  const shares = new Int32Array(length);
  for (let a = 0; a < first.length; a++) {
    for (let b = 0; b < second.length && a + b < length; b++) {
      if (first[a] + second[b] <= totals[a + b]) continue;
      totals[a + b] = first[a] + second[b];
      shares[a + b] = a;
    }
  }
  return { totals, shares };
}

/**
 * The `k` candidates, one on each path from root to leaf, that are most stable together; all the
 * leaves if they are fewer. At HDBSCAN's own number of clusters, they are its own choice.
 */
export function mostStableOf({ candidates }: CondensedTree, k: number): number[] {
  const totals: Float64Array[] = [];
  const shares: Int32Array[] = [];
  for (let index = candidates.length - 1; index >= 0; index--) {
    const { children, stability } = candidates[index];
    totals[index] = Float64Array.of(-Infinity, -Infinity);
    if (children.length > 0) {
      ({ totals: totals[index], shares: shares[index] } = combine(
        totals[children[0]],
        totals[children[1]],
        k,
      ));
    }
    totals[index][1] = stability;
  }
  const wanted = new Int32Array(candidates.length);
  wanted[0] = totals[0].length - 1;
  return highestKept(candidates, (index) => {
    const count = wanted[index];
    if (count === 1) return true;
    const [first, second] = candidates[index].children;
    wanted[first] = shares[index][count];
    wanted[second] = count - wanted[first];
    return false;
  });
}

/** Per candidate: the place in `chosen` of the candidate that contains it, or `NOISE`. */
export function clustersOf({ candidates }: CondensedTree, chosen: number[]): Int32Array {
  const clusters = new Int32Array(candidates.length).fill(NOISE);
  chosen.forEach((index, cluster) => (clusters[index] = cluster));
  candidates.forEach(({ parent }, index) => {
    if (parent !== null && clusters[parent] !== NOISE) clusters[index] = clusters[parent];
  });
  return clusters;
}

/**
 * Each row's cluster, and its strength: its density as a share of that at which its cluster ends,
 * at most 1. Noise has strength 0.
 */
export function membersOf(
  tree: CondensedTree,
  chosen: number[],
): { labels: Int32Array; strengths: Float64Array } {
  const { candidates, homes, densities } = tree;
  const clusters = clustersOf(tree, chosen);
  const labels = new Int32Array(homes.length);
  const strengths = new Float64Array(homes.length);
  for (let row = 0; row < homes.length; row++) {
    labels[row] = clusters[homes[row]];
    if (labels[row] === NOISE) continue;
    const { death } = candidates[chosen[labels[row]]];
    strengths[row] = densities[row] < death ? densities[row] / death : 1;
  }
  return { labels, strengths };
}
