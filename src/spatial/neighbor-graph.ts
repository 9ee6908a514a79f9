import { blockSize, inBlocksOf } from '../core/blocks';
import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { type CellIndex, ROWS_PER_CELL } from './cells';

/** Each row's nearest other rows, nearest first, `count` to a row. */
export interface NeighborGraph {
  count: number;
  /** -1 where a row's neighbours ran out. */
  neighbors: Int32Array;
  distances: Float64Array;
}

/** Cells read for each row. Up to 4,096 rows that is all of them, so the graph is exact. */
const PROBES = 32;

export async function neighborGraph(
  { rows, dims, values }: Matrix,
  index: CellIndex,
  count: number,
  pace: Pace,
): Promise<NeighborGraph> {
  const neighbors = new Int32Array(rows * count).fill(-1);
  const distances = new Float64Array(rows * count);
  const block = blockSize((PROBES * ROWS_PER_CELL * dims) / 8);
  await inBlocksOf(block, index.rowAt.length, pace, (from, to) => {
    for (const row of index.rowAt.subarray(from, to)) {
      if (row < 0) continue;
      const found = index.search(values, row * dims, count + 1, PROBES);
      for (let rank = 0, at = row * count; rank < found && at < (row + 1) * count; rank++) {
        if (index.row(rank) === row) continue;
        neighbors[at] = index.row(rank);
        distances[at++] = index.distance(rank);
      }
    }
  });
  return { count, neighbors, distances };
}
