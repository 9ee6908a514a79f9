import { blockSize, inBlocksOf } from '../../core/blocks';
import { type Matrix, takeRows } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { distinctRows } from '../../spatial/distinct';
import type { Tree } from '../../spatial/tree';

/** NumPy's rounding, in which halves go to the even neighbour. Never -0. */
function roundToEven(value: number): number {
  const nearest = Math.floor(value + 0.5);
  return nearest - value === 0.5 && nearest % 2 !== 0 ? nearest - 1 : nearest;
}

export interface GridSeeds {
  /** The grid points that have a row within the bandwidth. */
  seeds: Matrix;
  /** How many others there were. They multiply with the dimensions, as cells outgrow windows. */
  empty: number;
}

/** Snaps the rows to a grid one bandwidth wide. Null if every row gets a point to itself. */
export async function gridSeeds(
  tree: Tree,
  bandwidth: number,
  pace: Pace,
): Promise<GridSeeds | null> {
  const { rows, dims, values } = tree.space;
  const snapped = new Float64Array(values.length);
  await inBlocksOf(blockSize(dims), rows, pace, (from, to) => {
    for (let at = from * dims; at < to * dims; at++) {
      snapped[at] = roundToEven(values[at] / bandwidth) * bandwidth;
    }
  });
  const grid = { rows, dims, values: snapped };
  const { firsts } = await distinctRows(grid, pace);
  if (firsts.length === rows) return null;
  const reaching: number[] = [];
  await inBlocksOf(tree.block, firsts.length, pace, (from, to) => {
    for (let i = from; i < to; i++) {
      tree.aim(firsts[i], snapped);
      if (tree.hasAtLeast(1, bandwidth)) reaching.push(firsts[i]);
    }
  });
  return { seeds: takeRows(grid, reaching), empty: firsts.length - reaching.length };
}
