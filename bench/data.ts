import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Matrix, rowOf } from '../src/core/matrix';
import { generate } from '../src/datasets/generate';
import type { Bench } from './case';

/** The link parameters of `data=blobs`. */
export type Blobs = Record<'n' | 'd' | 'centers' | 'std' | 'dataSeed', number>;

/** The rows that the page generates for the same parameters. */
export function matrixOf(blobs: Blobs): Matrix {
  const { n: rows, d: dims } = blobs;
  const values = new Float64Array(rows * dims);
  generate('blobs', { ...blobs, points: [] })
    .columns.filter((column) => column.type === 'number')
    .forEach((column, j) =>
      column.values.forEach((value, row) => (values[row * dims + j] = value)),
    );
  return { rows, dims, values };
}

export const rowsOf = (matrix: Matrix): number[][] =>
  Array.from({ length: matrix.rows }, (_none, row) => Array.from(rowOf(matrix, row)));

const ROWS_A_WRITE = 50_000;

/** Writes the rows to six decimal places, and returns the file's path. */
export function writeCsv({ scratch }: Bench, matrix: Matrix): string {
  const path = join(scratch, 'rows.csv');
  writeFileSync(path, `${Array.from({ length: matrix.dims }, (_none, j) => `x${j + 1}`).join()}\n`);
  for (let from = 0; from < matrix.rows; from += ROWS_A_WRITE) {
    let text = '';
    for (let row = from; row < Math.min(matrix.rows, from + ROWS_A_WRITE); row++) {
      text += `${Array.from(rowOf(matrix, row), (value) => value.toFixed(6)).join()}\n`;
    }
    appendFileSync(path, text);
  }
  return path;
}
