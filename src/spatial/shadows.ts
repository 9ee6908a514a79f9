import { blockSize, inBlocksOf } from '../core/blocks';
import { squaredDistance } from '../core/distance';
import { type Matrix, rowOf } from '../core/matrix';
import type { Pace } from '../core/pace';

/** Bounds are lowered by this share of the lengths in them, which more than covers rounding. */
const SLACK = 1e-9;

/**
 * Lower bounds on the Euclidean distance from a row to a piece of the table. Two rows are no nearer
 * than their shadows on the line between their pieces' means. In many dimensions that is far tighter
 * than a box, since a piece's spread counts in one direction only.
 */
export class Shadows {
  private readonly means: Matrix;
  /** For each pair of pieces: the distance between their means, and the first's greatest lean. */
  private readonly apart: Float64Array;
  private readonly furthest: Float64Array;

  private constructor(
    private readonly matrix: Matrix,
    /** Per row. */
    private readonly pieces: Int32Array,
    private readonly count: number,
  ) {
    this.means = { rows: count, dims: matrix.dims, values: new Float64Array(count * matrix.dims) };
    this.apart = new Float64Array(count * count);
    this.furthest = new Float64Array(count * count);
  }

  static async of(matrix: Matrix, pieces: Int32Array, count: number, pace: Pace): Promise<Shadows> {
    const shadows = new Shadows(matrix, pieces, count);
    const { rows, dims, values } = matrix;
    const { means, apart, furthest } = shadows;
    const sizes = new Int32Array(count);
    await inBlocksOf(blockSize(dims), rows, pace, (from, to) => {
      for (let row = from; row < to; row++) {
        const weight = 1 / ++sizes[pieces[row]];
        for (let j = 0, at = pieces[row] * dims; j < dims; j++, at++) {
          means.values[at] += (values[row * dims + j] - means.values[at]) * weight;
        }
      }
    });
    for (let pair = 0; pair < apart.length; pair++) {
      apart[pair] = Math.sqrt(
        squaredDistance(rowOf(means, Math.floor(pair / count)), rowOf(means, pair % count)),
      );
    }
    await inBlocksOf(blockSize(count * dims), rows, pace, (from, to) => {
      for (let row = from; row < to; row++) {
        for (let other = 0, pair = pieces[row] * count; other < count; other++, pair++) {
          furthest[pair] = Math.max(furthest[pair], shadows.lean(row, other));
        }
      }
    });
    return shadows;
  }

  /** Whether a piece in another group than the row's may have a row nearer than `reach`. */
  mayReach(row: number, reach: number, groupOfPiece: Int32Array): boolean {
    const { count, apart, furthest } = this;
    const own = this.pieces[row];
    for (let other = 0; other < count; other++) {
      if (groupOfPiece[other] === groupOfPiece[own]) continue;
      const spare =
        (1 - SLACK) * apart[own * count + other] -
        furthest[other * count + own] -
        (1 + SLACK) * reach;
      if (furthest[own * count + other] > spare && this.lean(row, other) > spare) return true;
    }
    return false;
  }

  /** How far a row lies from its own mean towards another piece's. */
  private lean(row: number, other: number): number {
    const { dims, values } = this.matrix;
    const centers = this.means.values;
    const own = this.pieces[row];
    let sum = 0;
    for (let j = 0; j < dims; j++) {
      const origin = centers[own * dims + j];
      sum += (values[row * dims + j] - origin) * (centers[other * dims + j] - origin);
    }
    return sum === 0 ? 0 : sum / this.apart[own * this.count + other];
  }
}
