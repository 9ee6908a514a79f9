import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { Random } from '../../core/random';
import { affordableRows, drawSample } from '../../metrics/sample';
import { narrowed, unrounded } from './columns';

const MOST_EXAMINED_VALUES = 150_000;
const MOST_COMPARED_ROWS = 2000;
/** Borders are measured on at most this many principal components. */
const MOST_BORDER_DIMS = 16;

/** Three samples, each drawn from the one before. `rows` are places in `fitted`. */
export interface Samples {
  /** The rows behind the SSE curve. */
  fitted: Matrix;
  /** The rows in which valleys and dense groups are looked for. */
  examined: { rows: Int32Array; matrix: Matrix; narrow: Matrix };
  /** The rows that mixtures are fitted to, and on which the methods' clusters are compared. */
  compared: { rows: Int32Array; inExamined: Int32Array; matrix: Matrix };
}

export async function drawSamples(fitted: Matrix, seed: number, pace: Pace): Promise<Samples> {
  const random = new Random(seed);
  const size = affordableRows(MOST_EXAMINED_VALUES / fitted.dims, 1000, 10_000);
  const { rows, matrix: drawn } = drawSample(fitted, size, random);
  const matrix = await unrounded(drawn, random, pace);
  const narrow = await narrowed(matrix, MOST_BORDER_DIMS, pace);
  const compared = drawSample(narrow, MOST_COMPARED_ROWS, random);
  return {
    fitted,
    examined: { rows, matrix, narrow },
    compared: {
      rows: compared.rows.map((row) => rows[row]),
      inExamined: compared.rows,
      matrix: compared.matrix,
    },
  };
}
