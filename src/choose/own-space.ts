import { dot } from '../core/distance';
import { type Matrix, rowOf } from '../core/matrix';
import type { Pace } from '../core/pace';

/** What is left of a row beyond the rows before it is rounding, up to this share of its square. */
const ROUNDING = 1e-12;

/**
 * The same rows, at the same distances, in as many columns as there are rows. Each row adds the
 * direction that the rows before it lack, which is the Cholesky factor of their dot products.
 */
export async function inOwnSpace(matrix: Matrix, pace: Pace): Promise<Matrix> {
  const { rows, dims } = matrix;
  // Measuring from the first row keeps the digits of rows that lie far from the origin.
  const offsets = matrix.values.map((value, at) => value - matrix.values[at % dims]);
  const placed = { rows, dims: rows, values: new Float64Array(rows * rows) };
  for (let i = 0; i < rows; i++) {
    const [offset, place] = [rowOf({ ...matrix, values: offsets }, i), rowOf(placed, i)];
    for (let j = 0; j < i; j++) {
      const length = placed.values[j * rows + j];
      if (length > 0)
        place[j] = (dot(offset, offsets, j * dims) - dot(place, placed.values, j * rows)) / length;
      if (pace.due()) await pace.rest();
    }
    const squared = dot(offset, offset);
    const rest = squared - dot(place, place);
    if (rest > ROUNDING * squared) place[i] = Math.sqrt(rest);
  }
  return placed;
}
