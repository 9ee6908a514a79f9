import { blockSize } from '../core/blocks';
import type { Matrix } from '../core/matrix';
import { type Pace, restAt } from '../core/pace';

export interface Distinct {
  /** The first row of each group of equal rows, ascending. */
  firsts: number[];
  /** The group of each row. */
  groups: Int32Array;
}

/** Groups equal rows. It stops at the row that opens group number `most`, and reads no further. */
export async function distinctRows(
  { rows, dims, values }: Matrix,
  pace: Pace,
  most = rows,
): Promise<Distinct> {
  const words = new Int32Array(values.buffer, values.byteOffset, 2 * rows * dims);
  const mask = -1 >>> Math.clz32(2 * most);
  /** Open addressing. A slot holds a group's first row plus 1, or 0 when empty. */
  const slots = new Int32Array(mask + 1);
  const firsts: number[] = [];
  const groups = new Int32Array(rows);
  const differ = (a: number, b: number): boolean => {
    for (let j = 0; j < dims; j++) if (values[a * dims + j] !== values[b * dims + j]) return true;
    return false;
  };
  const block = blockSize(2 * dims);
  for (let row = 0; row < rows && firsts.length < most; row++) {
    let hash = 0;
    for (let at = 2 * row * dims, end = at + 2 * dims; at < end; at++) {
      // The two zeros are equal, although their bits differ.
      if (values[at >>> 1] !== 0) hash ^= words[at];
      hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
    }
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (slots[slot] !== 0 && differ(slots[slot] - 1, row)) slot = (slot + 1) & mask;
    if (slots[slot] === 0) {
      slots[slot] = row + 1;
      groups[row] = firsts.push(row) - 1;
    } else groups[row] = groups[slots[slot] - 1];
    if ((row + 1) % block === 0 && pace.due()) await restAt(pace, row / rows);
  }
  return { firsts, groups };
}
