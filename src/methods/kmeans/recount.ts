import type { Matrix } from '../../core/matrix';
import { type Pace, withoutProgress } from '../../core/pace';
import { summarize } from '../shared/summary';

/** The squared Euclidean distances from rows to their centres, for fits that minimised another cost. */
export async function recountSse(
  matrix: Matrix,
  { labels, centers }: { labels: Int32Array; centers: Float64Array },
  pace: Pace,
): Promise<number> {
  return (
    await summarize(matrix, labels, centers.length / matrix.dims, withoutProgress(pace), centers)
  ).sse;
}
