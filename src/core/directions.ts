import { inBlocks } from './blocks';
import type { Matrix } from './matrix';
import type { Pace } from './pace';

/** Gives each point length 1, in place. A zero point stays zero. */
export function toUnitLength(points: Float64Array, dims: number): Float64Array {
  for (let from = 0; from < points.length; from += dims) {
    let largest = 0;
    for (let at = from; at < from + dims; at++) largest = Math.max(largest, Math.abs(points[at]));
    if (largest === 0) continue;
    // Dividing by the largest value first makes multiples of one point come out identical.
    let squares = 0;
    for (let at = from; at < from + dims; at++) squares += (points[at] /= largest) * points[at];
    const length = Math.sqrt(squares);
    for (let at = from; at < from + dims; at++) points[at] /= length;
  }
  return points;
}

/** Among points of length 1, the nearest by Euclidean distance is also the nearest by cosine. */
export async function unitRows({ rows, dims, values }: Matrix, pace: Pace): Promise<Matrix> {
  const unit = new Float64Array(values.length);
  await inBlocks(rows, dims, pace, (from, to) => {
    const block = unit.subarray(from * dims, to * dims);
    block.set(values.subarray(from * dims, to * dims));
    toUnitLength(block, dims);
  });
  return { rows, dims, values: unit };
}
