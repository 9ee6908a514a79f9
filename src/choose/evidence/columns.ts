import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import type { Random } from '../../core/random';
import { principalAxes, scoresOn } from '../../embeddings/pca';

// The forms of a sample that the evidence is measured on.

/** A copy in which `rewrite` has changed each column. It gets the rows in ascending order of value. */
async function byColumn(
  { rows, dims, values }: Matrix,
  pace: Pace,
  rewrite: (column: Float64Array, ascending: Int32Array) => void,
): Promise<Matrix> {
  const rewritten = new Float64Array(values.length);
  const column = new Float64Array(rows);
  const ascending = Int32Array.from(column.keys());
  for (let j = 0; j < dims; j++) {
    for (let i = 0; i < rows; i++) column[i] = values[i * dims + j];
    rewrite(
      column,
      ascending.sort((a, b) => column[a] - column[b]),
    );
    for (let i = 0; i < rows; i++) rewritten[i * dims + j] = column[i];
    if (pace.due()) await pace.rest();
  }
  return { rows, dims, values: rewritten };
}

/**
 * Spreads each repeated value evenly over the step to its nearest other value, so that the space
 * between ratings or counts does not pass for space between groups.
 */
export function unrounded(matrix: Matrix, random: Random, pace: Pace): Promise<Matrix> {
  return byColumn(matrix, pace, (column, ascending) => {
    const sorted = Float64Array.from(ascending, (row) => column[row]);
    for (let from = 0, to = 0; from < sorted.length; from = to) {
      while (sorted[to] === sorted[from]) to++;
      const below = sorted[from] - (sorted[from - 1] ?? -Infinity);
      const step = Math.min(below, (sorted[to] ?? Infinity) - sorted[from]);
      if (to - from === 1 || step === Infinity) continue;
      for (let i = from; i < to; i++) column[ascending[i]] += (random.uniform() - 0.5) * step;
    }
  });
}

/**
 * Replaces each value with the normal score of its rank. A single cloud becomes one Gaussian,
 * however skewed or flat its columns were.
 */
export function normalScores(matrix: Matrix, pace: Pace): Promise<Matrix> {
  // Tukey's lambda distribution at 0.14 is within 1% of the normal, and has a closed form.
  const scores = Float64Array.from({ length: matrix.rows }, (_none, rank) => {
    const share = (rank + 0.5) / matrix.rows;
    return 4.91 * (share ** 0.14 - (1 - share) ** 0.14);
  });
  return byColumn(matrix, pace, (column, ascending) => {
    if (column[ascending[0]] === column[ascending[matrix.rows - 1]]) return;
    ascending.forEach((row, rank) => (column[row] = scores[rank]));
  });
}

/** The matrix itself, or its first principal components if it has more than `most` columns. */
export async function narrowed(matrix: Matrix, most: number, pace: Pace): Promise<Matrix> {
  if (matrix.dims <= most) return matrix;
  return scoresOn(matrix, await principalAxes(matrix, most, pace), most, pace);
}
