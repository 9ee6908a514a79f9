import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';

const VALUES_PER_LOOK = 2 ** 16;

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
  const step = dims * Math.ceil(VALUES_PER_LOOK / dims);
  for (let from = 0; from < values.length; from += step) {
    unit.set(values.subarray(from, from + step), from);
    toUnitLength(unit.subarray(from, from + step), dims);
    if (pace.due()) await pace.rest();
  }
  return { rows, dims, values: unit };
}
