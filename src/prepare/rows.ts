import type { Pace } from '../core/pace';
import type { Column } from '../table/table';

/** For each row, how many of the columns lack a value in it. */
export async function countGaps(rows: number, columns: Column[], pace: Pace): Promise<Int32Array> {
  const gaps = new Int32Array(rows);
  for (const column of columns) {
    if (column.missing === 0) continue;
    if (column.type === 'number') {
      for (let row = 0; row < rows; row++) if (Number.isNaN(column.values[row])) gaps[row]++;
    } else {
      for (let row = 0; row < rows; row++) if (column.codes[row] < 0) gaps[row]++;
    }
    if (pace.due()) await pace.rest();
  }
  return gaps;
}

/** The rows whose count lies from `least` to `most`, ascending. */
export function rowsWithGaps(gaps: Int32Array, least: number, most: number): Int32Array {
  const rows = new Int32Array(gaps.length);
  let count = 0;
  for (let row = 0; row < gaps.length; row++) {
    if (gaps[row] >= least && gaps[row] <= most) rows[count++] = row;
  }
  return count === rows.length ? rows : rows.slice(0, count);
}

/** Copies the rows' values that are not missing to the start of `values`, and counts them. */
export function gather(cells: Float64Array, rows: Int32Array, values: Float64Array): number {
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const cell = cells[rows[i]];
    if (!Number.isNaN(cell)) values[count++] = cell;
  }
  return count;
}
