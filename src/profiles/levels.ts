import type { Pace } from '../core/pace';
import { inBlocks } from '../core/blocks';
import type { Prepared } from '../prepare/prepared';
import type { Column } from '../table/table';

export interface Levels {
  /** In the column's own order. */
  names: string[];
  /** One per row used: an index into `names`, `names.length` for a rarer level, or -1 if missing. */
  codes: Int32Array;
}

/** Known labels are categories, even when they are written as numbers. */
export function holdsQuantities(column: Column, { known }: Prepared): boolean {
  return column.type === 'number' && known?.column !== column.name;
}

/** The places of the `most` greatest counts above zero, ascending. */
export function commonest(counts: ArrayLike<number>, most: number): number[] {
  // Free text can have millions of levels, too many to sort.
  const top: number[] = [];
  for (let code = 0; code < counts.length; code++) {
    if (counts[code] <= (top.length < most ? 0 : counts[top[most - 1]])) continue;
    top.splice(top.findLastIndex((other) => counts[other] >= counts[code]) + 1, 0, code);
    top.splice(most);
  }
  return top.sort((a, b) => a - b);
}

/** The `most` commonest levels of a column that does not hold quantities. */
export async function levelsOf(
  column: Column,
  { known, tableRows }: Prepared,
  most: number,
  pace: Pace,
): Promise<Levels> {
  const source = column.type === 'number' ? known! : column;
  const codes = new Int32Array(tableRows.length);
  const counts = new Int32Array(source.levels.length);
  await inBlocks(codes.length, 1, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      codes[row] = source.codes[source === known ? row : tableRows[row]];
      if (codes[row] >= 0) counts[codes[row]]++;
    }
  });
  const kept = commonest(counts, most);
  const places = new Int32Array(counts.length).fill(kept.length);
  kept.forEach((code, place) => (places[code] = place));
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) codes[row] = places[codes[row]];
  return { names: kept.map((code) => source.levels[code]), codes };
}
