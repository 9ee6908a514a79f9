import { type DecimalMark, Spelling } from '../cells/numbers';
import type { ColumnType } from '../table';

/** How many of a column's cells have each `Spelling`. Missing cells are left out. */
export type Tally = Float64Array;

/** How to read a column: as numbers with this decimal mark, or as words. */
export type Plan = DecimalMark | 'words';

export function emptyTally(): Tally {
  return new Float64Array(Object.keys(Spelling).length);
}

export function countOf(tally: Tally): number {
  return tally.reduce((sum, count) => sum + count, 0);
}

/** How many cells may be something else in a column of numbers or dates. */
export function allowedStrays(cells: number): number {
  return Math.max(cells >= 8 ? 2 : cells >= 3 ? 1 : 0, cells / 10);
}

const evidenceFor = (mark: DecimalMark, tally: Tally): number =>
  tally[mark === '.' ? Spelling.point : Spelling.comma];

interface Decision {
  decimal: DecimalMark;
  plans: Plan[];
  /** Indexes of the columns that nothing in the file decides. */
  ambiguous: number[];
}

/** Settles the file's decimal mark and each column's reading together. */
export function decide(
  tallies: Tally[],
  forced: (ColumnType | undefined)[],
  { decimal: chosen, separator }: { decimal?: DecimalMark; separator?: string },
): Decision {
  const isNumeric = (column: number, unread: number): boolean => {
    const tally = tallies[column];
    if (forced[column]) return forced[column] === 'number';
    // Rounding would merge long IDs.
    if (tally[Spelling.long] > countOf(tally) / 2) return false;
    return tally[Spelling.other] + unread <= allowedStrays(countOf(tally));
  };
  const numeric = tallies.filter((_, column) => isNumeric(column, 0));
  const total = (mark: DecimalMark): number =>
    numeric.reduce((sum, tally) => sum + evidenceFor(mark, tally), 0);
  const votes = { '.': total('.'), ',': total(',') };
  const undecided = votes['.'] === votes[','];
  // Semicolons separate where the comma is taken.
  const byCustom = separator === ';' && numeric.some((tally) => tally[Spelling.eitherComma] > 0);
  const decimal = chosen ?? ((undecided ? byCustom : votes[','] > votes['.']) ? ',' : '.');
  const other = decimal === '.' ? ',' : '.';

  const plans = tallies.map((tally, column): Plan => {
    // A file can mix both marks, as when coordinates are pasted in beside local prices.
    const differs = votes[decimal] > 0 && evidenceFor(other, tally) > evidenceFor(decimal, tally);
    if (!isNumeric(column, evidenceFor(differs ? decimal : other, tally))) return 'words';
    return differs ? other : decimal;
  });
  const ambiguous = tallies.flatMap((tally, column) => {
    const doubtful =
      tally[Spelling.eitherComma] + (separator === ';' ? tally[Spelling.eitherPoint] : 0);
    const open = !chosen && undecided && evidenceFor('.', tally) + evidenceFor(',', tally) === 0;
    return open && doubtful > 0 && plans[column] !== 'words' ? [column] : [];
  });
  return { decimal, plans, ambiguous };
}
