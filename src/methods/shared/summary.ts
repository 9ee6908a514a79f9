import { blockSize, inBlocksOf } from '../../core/blocks';
import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';

export interface Summary {
  centers: Float64Array;
  sizes: number[];
  sse: number;
}

/** Sizes and SSE of `k` clusters, around the given centres or else their means. Skips noise. */
export async function summarize(
  { rows, dims, values }: Matrix,
  labels: Int32Array,
  k: number,
  pace: Pace,
  given?: Float64Array,
): Promise<Summary> {
  const sizes = new Int32Array(k);
  const centers = given ?? new Float64Array(k * dims);
  await inBlocksOf(blockSize(dims), rows, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      const cluster = labels[row];
      if (cluster < 0) continue;
      const weight = 1 / ++sizes[cluster];
      if (given) continue;
      // A running mean keeps its digits when the data sits far from the origin.
      for (let j = 0, at = cluster * dims; j < dims; j++, at++) {
        centers[at] += (values[row * dims + j] - centers[at]) * weight;
      }
    }
  });
  let sse = 0;
  await inBlocksOf(blockSize(dims), rows, pace, (from, to) => {
    let sum = 0;
    for (let row = from; row < to; row++) {
      const at = labels[row] * dims;
      if (at < 0) continue;
      for (let j = 0; j < dims; j++) sum += (values[row * dims + j] - centers[at + j]) ** 2;
    }
    sse += sum;
  });
  return { centers, sizes: Array.from(sizes), sse };
}
