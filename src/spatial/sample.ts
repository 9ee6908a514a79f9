import { blockSize, inBlocksOf } from '../core/blocks';
import { takeRows } from '../core/matrix';
import type { Pace } from '../core/pace';
import { Random } from '../core/random';
import { Tree } from './tree';

export interface Sample {
  /** The rows drawn, ascending. */
  rows: Int32Array;
  tree: Tree;
}

/** A fixed draw, so that an estimate depends on the data alone. */
export function drawRows(rows: number, size: number): Int32Array {
  return new Random(0).sample(rows, size);
}

export function subtree({ space }: Tree, rows: ArrayLike<number>, pace: Pace): Promise<Tree> {
  return Tree.build({ ...takeRows(space, rows), metric: space.metric }, pace);
}

/** Up to `size` rows, with an index of their own. */
export async function sampleOf(whole: Tree, size: number, pace: Pace): Promise<Sample> {
  const rows = drawRows(whole.space.rows, size);
  return {
    rows,
    tree: rows.length === whole.space.rows ? whole : await subtree(whole, rows, pace),
  };
}

/** From each of `rows` to its `rank`th nearest row, itself included. */
export async function rankedDistances(
  tree: Tree,
  rows: Int32Array,
  rank: number,
  pace: Pace,
): Promise<Float64Array> {
  const distances = new Float64Array(rows.length);
  await inBlocksOf(Math.min(tree.block, blockSize(64 * rank)), rows.length, pace, (from, to) => {
    for (let i = from; i < to; i++) {
      tree.aim(rows[i]);
      distances[i] = tree.rankedDistance(rank);
    }
  });
  return distances;
}
