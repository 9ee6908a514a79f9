import { type Matrix, rowOf } from '../../core/matrix';
import type { Rows } from './engine/rows';

const VALUES_PER_LOOK = 2 ** 16;

function sameRow({ dims, values }: Matrix, a: number, b: number): boolean {
  for (let j = 0; j < dims; j++) if (values[a * dims + j] !== values[b * dims + j]) return false;
  return true;
}

/**
 * The first rows that differ from one another, up to `wanted` of them. Under cosine distance a zero
 * row has no direction, so counts only if there is nothing else.
 */
export async function distinctRows(
  { matrix, metric, pace }: Rows,
  wanted: number,
): Promise<number[]> {
  const { rows, dims, values } = matrix;
  const rowsPerLook = Math.ceil(VALUES_PER_LOOK / dims);
  const byPrint = new Map<number, number[]>();
  const found: number[] = [];
  for (let row = 0; row < rows && found.length < wanted; row++) {
    if (row % rowsPerLook === rowsPerLook - 1 && pace.due()) await pace.rest();
    let print = 0;
    for (let j = 0; j < dims; j++) print = print * 0.987654321 + values[row * dims + j];
    const alike = byPrint.get(print) ?? [];
    if (alike.some((other) => sameRow(matrix, row, other))) continue;
    byPrint.set(print, [...alike, row]);
    if (metric !== 'cosine' || rowOf(matrix, row).some((value) => value !== 0)) found.push(row);
  }
  return found.length > 0 ? found : [0];
}
