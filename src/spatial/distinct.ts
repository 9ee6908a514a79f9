import { blockSize, inBlocksOf } from '../core/blocks';
import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';

export interface Distinct {
  /** The first row of each group of equal rows, ascending. */
  firsts: number[];
  /** The group of each row. */
  groups: Int32Array;
}

/** Groups rows that are equal bit for bit. */
export async function distinctRows({ rows, dims, values }: Matrix, pace: Pace): Promise<Distinct> {
  const width = 2 * dims;
  const words = new Int32Array(values.buffer, values.byteOffset, rows * width);
  const mask = -1 >>> Math.clz32(2 * rows);
  /** Open addressing. A slot holds a group's first row plus 1, or 0 when empty. */
  const slots = new Int32Array(mask + 1);
  const firsts: number[] = [];
  const groups = new Int32Array(rows);
  const differ = (a: number, b: number): boolean => {
    for (let j = 0; j < width; j++) if (words[a * width + j] !== words[b * width + j]) return true;
    return false;
  };
  await inBlocksOf(blockSize(width), rows, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      let hash = 0;
      for (let j = 0; j < width; j++) {
        hash ^= words[row * width + j];
        hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
      }
      let slot = (hash ^ (hash >>> 15)) & mask;
      while (slots[slot] !== 0 && differ(slots[slot] - 1, row)) slot = (slot + 1) & mask;
      if (slots[slot] === 0) {
        slots[slot] = row + 1;
        groups[row] = firsts.push(row) - 1;
      } else groups[row] = groups[slots[slot] - 1];
    }
  });
  return { firsts, groups };
}
