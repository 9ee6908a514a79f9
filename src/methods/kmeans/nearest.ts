import type { JobContext } from '../../core/pool';
import type { Metric } from '../../core/distance';
import type { Matrix } from '../../core/matrix';
import { isAtHand, withPoolRows, withLocalPart } from './engine/lease';
import { Rows } from './engine/rows';
import { CAPACITY, upload } from './engine/upload';
import { asCompared } from './geometry';

const PIECE_VALUES = 2 ** 17;

async function labelsFrom(rows: Rows, centers: Float64Array): Promise<Int32Array> {
  await rows.adopt(centers);
  return rows.labels();
}

/**
 * Each row's nearest centre as plain float64 arithmetic finds it, ties going to the lowest index.
 * It never waits for a fit, nor takes the pool's matrix away from one.
 */
export async function nearestCenters(
  matrix: Matrix,
  centers: Float64Array,
  metric: Metric,
  context: JobContext,
): Promise<Int32Array> {
  const { dims, values } = matrix;
  const { pool, pace } = context;
  const count = centers.length / dims;
  const compared = asCompared(centers, dims, metric);
  if (count <= CAPACITY && isAtHand(pool, matrix, metric)) {
    return withPoolRows(matrix, metric, context, (rows) => labelsFrom(rows, compared));
  }
  return withLocalPart(async (part) => {
    const labels = new Int32Array(matrix.rows);
    const pieceRows = Math.max(count, Math.ceil(PIECE_VALUES / dims));
    for (let from = 0; from < matrix.rows; from += pieceRows) {
      const own = values.subarray(from * dims, (from + pieceRows) * dims);
      const piece = { rows: own.length / dims, dims, values: own };
      const rows = new Rows(await upload(piece, metric, [part], pace, count), pace);
      labels.set(await labelsFrom(rows, compared), from);
    }
    return labels;
  });
}
