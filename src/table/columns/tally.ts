import { type DecimalMark, Spelling } from '../cells/numbers';

/** How many of a column's cells have each `Spelling`. Missing cells are left out. */
export type Tally = number[];

export function emptyTally(): Tally {
  return Array<number>(Spelling.other + 1).fill(0);
}

export function countOf(tally: Tally): number {
  return tally.reduce((sum, count) => sum + count, 0);
}

/** How many cells may be something else in a column of numbers or dates. */
export function allowedStrays(cells: number): number {
  return Math.max(cells >= 8 ? 2 : cells >= 3 ? 1 : 0, cells / 10);
}

export const evidenceFor = (mark: DecimalMark, tally: Tally): number =>
  tally[mark === '.' ? Spelling.point : Spelling.comma];
