// Passes over the rows outside the kernel. They are a small part of a fit, so report no progress.
import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { blockSize, inBlocks } from '../neighbors/blocks';
import { summarize } from '../neighbors/summary';

function quiet(pace: Pace): Pace {
  return { due: () => pace.due(), rest: () => pace.rest(), progress() {}, signal: pace.signal };
}

export function quietlyInBlocks(
  rows: number,
  dims: number,
  pace: Pace,
  run: (from: number, to: number) => void,
): Promise<void> {
  return inBlocks(rows, blockSize(dims), quiet(pace), run);
}

/** The squared Euclidean distances from rows to their centres, for fits that minimised another cost. */
export async function recountSse(
  matrix: Matrix,
  { labels, centers }: { labels: Int32Array; centers: Float64Array },
  pace: Pace,
): Promise<number> {
  return (await summarize(matrix, labels, centers.length / matrix.dims, quiet(pace), centers)).sse;
}
