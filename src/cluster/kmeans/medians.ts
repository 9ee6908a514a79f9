import { quickselect } from 'd3-array';
import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';

const ascending = (a: unknown, b: unknown): number => (a as number) - (b as number);

/** Reorders `column`. */
function medianOf(column: Float64Array): number {
  const middle = column.length >> 1;
  quickselect(column, middle, 0, column.length - 1, ascending);
  if (column.length % 2 === 1) return column[middle];
  let below = column[0];
  for (let i = 1; i < middle; i++) if (column[i] > below) below = column[i];
  return (below + column[middle]) / 2;
}

/** Each cluster's median in each dimension. Rows with a negative label are left out. */
export async function mediansOf(
  { rows, dims, values }: Matrix,
  labels: Int32Array,
  sizes: number[],
  pace: Pace,
): Promise<Float64Array> {
  const medians = new Float64Array(sizes.length * dims);
  const grouped = new Float64Array(rows);
  const starts = [0];
  for (const [c, size] of sizes.entries()) starts.push(starts[c] + size);
  for (let j = 0; j < dims; j++) {
    const next = Int32Array.from(starts);
    for (let row = 0; row < rows; row++) {
      if (labels[row] >= 0) grouped[next[labels[row]]++] = values[row * dims + j];
    }
    for (const [c, size] of sizes.entries()) {
      if (size > 0) medians[c * dims + j] = medianOf(grouped.subarray(starts[c], starts[c + 1]));
      if (pace.due()) await pace.rest();
    }
  }
  return medians;
}
