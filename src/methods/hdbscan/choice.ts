import { OWN_K } from '../params';
import type { CondensedTree } from './condense';
import { mostStable, mostStableOf } from './select';

/** More columns seldom add dimensions that the rows really spread in. */
const MOST_DIMS = 8;
/** The greatest contrast seen in samples of one Gaussian or of uniform noise. */
const CHANCE_CONTRAST = 3.6;
/** Clusters count whatever their contrast if they hold most rows, and many outside the largest. */
const CLEAR_SHARES = { all: 0.8, others: 0.12 };
/** scikit-learn's `min_samples` follows `min_cluster_size`, but searches slow down beyond this. */
const MOST_FOLLOWED = 100;

export interface Sizes {
  minClusterSize: number;
  minSamples: number;
}

/** Both grow with the rows, because chance clumps do too. */
export function sizesFor(rows: number, given: { [Name in keyof Sizes]: number | null }): Sizes {
  const minClusterSize =
    given.minClusterSize ??
    Math.max(2, Math.min(Math.floor(rows / 4), 5), Math.round(0.75 * Math.sqrt(rows)));
  const minSamples =
    given.minClusterSize === null
      ? Math.min(minClusterSize, Math.max(3, Math.round(rows ** 0.25)))
      : Math.min(minClusterSize, MOST_FOLLOWED);
  return { minClusterSize, minSamples: given.minSamples ?? Math.min(rows, minSamples) };
}

/**
 * How far the clearest split stands out: the mean log ratio of the fainter side's densities to
 * that at the split. Chance ratios shrink as dimensions and `minSamples` grow, which is scaled out.
 */
function contrastOf(
  { candidates, homes, densities }: CondensedTree,
  dims: number,
  minSamples: number,
): number {
  const logSums = new Float64Array(candidates.length);
  for (let row = 0; row < homes.length; row++) logSums[homes[row]] += Math.log(densities[row]);
  const ratioOf = (index: number): number =>
    logSums[index] / candidates[index].size - Math.log(candidates[index].birth);
  let clearest = 0;
  for (let index = candidates.length - 1; index >= 0; index--) {
    const { children } = candidates[index];
    for (const child of children) logSums[index] += logSums[child];
    if (children.length > 0) clearest = Math.max(clearest, Math.min(...children.map(ratioOf)));
  }
  return clearest * Math.min(dims, MOST_DIMS) ** 1.5 * Math.sqrt(minSamples);
}

/**
 * The most stable candidates, or the root if they look like chance. Stability alone may never
 * choose the root, so it would break one blob into whatever clumps it happens to have.
 */
export function ownChoice(tree: CondensedTree, dims: number, minSamples: number): number[] {
  const chosen = mostStable(tree);
  const shares = chosen.map((index) => tree.candidates[index].size / tree.homes.length);
  const all = shares.reduce((sum, share) => sum + share);
  const others = all - shares.reduce((most, share) => Math.max(most, share));
  // On a line, any chance gap parts the rows cleanly, so clean parts show nothing there.
  const clear = dims > 1 && all >= CLEAR_SHARES.all && others >= CLEAR_SHARES.others;
  return clear || contrastOf(tree, dims, minSamples) > CHANCE_CONTRAST ? chosen : [0];
}

export function chosenFor(
  tree: CondensedTree,
  k: number,
  dims: number,
  minSamples: number,
): number[] {
  return k === OWN_K ? ownChoice(tree, dims, minSamples) : mostStableOf(tree, k);
}
