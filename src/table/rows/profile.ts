import { hasUnit, isValue, type Kind, kindOf } from '../cells/kind';
import { type Cell, commonest, countFilled, textOf } from '../grid';
import { SAMPLE } from './thresholds';

/** What a data row of this file usually looks like. */
export interface Profile {
  width: number;
  /** Cells that are not blank. */
  filled: number;
  kinds: Kind[];
  /** The rows it was taken from. */
  rows: Cell[][];
  /** Rows are to be judged as release 0.1 did. */
  firstRelease?: boolean;
}

function usualKind(cells: (Cell | undefined)[]): Kind {
  const kinds = cells.map((cell) => kindOf(cell)).filter((kind) => kind !== 'missing');
  if (kinds.length === 0) return 'missing';
  // With a unit on some cells and none on others, they are numbers all the same.
  const numbers = kinds.filter((kind) => kind === 'number').length;
  const majority = [...new Set(kinds)].find(
    (wanted) =>
      kinds.filter((kind) => kind === wanted).length + (hasUnit(wanted) ? numbers : 0) >=
        kinds.length * SAMPLE.usualKind &&
      (!hasUnit(wanted) || numbers < kinds.length * SAMPLE.usualKind),
  );
  return majority ?? 'text';
}

export function profileOf(sample: Cell[][]): Profile {
  const written = sample.filter((row) => countFilled(row) > 0 && !startsComment(row));
  // Titles and notes have one cell, and in a short file they can outnumber the data.
  const wide = written.filter((row) => countFilled(row) > 1);
  const table = wide.length > 1 && wide.length >= written.length * SAMPLE.wideRows ? wide : written;
  const later = table.slice(Math.min(table.length >> 1, SAMPLE.profileRows));
  // Only the later rows are sure to be data, but in a short file all the rows get a vote.
  const widths = new Set(later.map((row) => row.length));
  const width = commonest(table.map((row) => row.length).filter((length) => widths.has(length)));
  const rows = later.filter((row) => row.length === width).slice(0, SAMPLE.profileRows);
  return {
    width,
    filled: commonest(rows.map(countFilled)),
    kinds: Array.from({ length: width }, (_, column) => usualKind(rows.map((row) => row[column]))),
    rows,
  };
}

/** In the columns of numbers, dates and lists: how many of a row's cells fit, and how many clash. */
export function fitOf(row: Cell[], { kinds }: Profile): { fits: number; clashes: number } {
  let [fits, clashes] = [0, 0];
  kinds.forEach((usual, column) => {
    if (!isValue(usual)) return;
    const kind = kindOf(row[column]);
    if (kind === usual || (kind === 'number' && hasUnit(usual))) fits++;
    else if (kind !== 'missing') clashes++;
  });
  return { fits, clashes };
}

/** `#FF0000`, `#1` and `#N/A` are data, and `#` and `# of visits` are names. */
export function startsComment(row: Cell[]): boolean {
  return /^(?:#+|%|\/\/)\s+(?!of )\S|^##|^@(?:relation|attribute|data)\b/i.test(
    textOf(row[0] ?? ''),
  );
}
