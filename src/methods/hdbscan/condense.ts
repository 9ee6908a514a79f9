import { bisectRight } from 'd3-array';
import { inBlocks } from '../../core/blocks';
import type { Pace } from '../../core/pace';
import type { Merges } from '../shared/merges';

/** A cluster that exists over a range of densities. Density is 1 over distance, HDBSCAN's λ. */
export interface Candidate {
  parent: number | null;
  /** None, or two. */
  children: number[];
  /** The merge whose undoing makes it. */
  merge: number;
  /** Its rows when it appears. */
  size: number;
  /** The density at which it splits from its parent, and that at which it splits or vanishes. */
  birth: number;
  death: number;
  /** For each of its rows, the range of density through which the row stays in it, summed. */
  stability: number;
}

export interface CondensedTree {
  /** In order of birth, so the root is first. */
  candidates: Candidate[];
  /** Per row: the last candidate that holds it, and the density at which it drops out. */
  homes: Int32Array;
  densities: Float64Array;
}

/** Copies are at distance 0, which counts as half the least other distance so that it is finite. */
export function densityOf({ heights }: Merges, merge: number): number {
  return heights[merge] > 0 ? 1 / heights[merge] : 2 / (heights[bisectRight(heights, 0)] ?? 2);
}

/** Keeps the splits that leave `minClusterSize` rows on both sides. Smaller parts drop out. */
export async function condense(
  merges: Merges,
  minClusterSize: number,
  pace: Pace,
): Promise<CondensedTree> {
  const { leaves, left, right, sizes } = merges;
  const candidates: Candidate[] = [];
  const open = (parent: number | null, merge: number, size: number, birth: number): number =>
    candidates.push({ parent, children: [], merge, size, birth, death: birth, stability: 0 }) - 1;
  open(null, leaves - 1, leaves, 0);
  const homes = new Int32Array(sizes.length);
  // A node's density stays 0 for as long as it is part of a candidate.
  const densities = new Float64Array(sizes.length);

  const undo = (merge: number): void => {
    const home = homes[leaves + merge];
    const a = left[merge];
    const b = right[merge];
    homes[a] = homes[b] = home;
    densities[a] = densities[b] = densities[leaves + merge];
    if (densities[a] > 0) return;
    const density = densityOf(merges, merge);
    const candidate = candidates[home];
    candidate.death = density;
    if (sizes[a] < minClusterSize) densities[a] = density;
    if (sizes[b] < minClusterSize) densities[b] = density;
    let leaving = (densities[a] > 0 ? sizes[a] : 0) + (densities[b] > 0 ? sizes[b] : 0);
    if (leaving === 0) {
      homes[a] = open(home, merge, sizes[a], density);
      homes[b] = open(home, merge, sizes[b], density);
      candidate.children = [homes[a], homes[b]];
      leaving = sizes[a] + sizes[b];
    }
    candidate.stability += leaving * (density - candidate.birth);
  };
  await inBlocks(leaves - 1, 4, pace, (from, to) => {
    for (let i = from; i < to; i++) undo(leaves - 2 - i);
  });
  return { candidates, homes: homes.slice(0, leaves), densities: densities.slice(0, leaves) };
}
