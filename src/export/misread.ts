import { cellOf, type Column, type Table } from '../table/table';
import { levelFinder } from '../prepare/levels';
import { type IdSource, type Source, YEAR_FIRST } from './inputs';
import { numeralReader } from './numerals';

/** A factor such as 10,000 may round the last digit differently. */
const TOLERANCE = 1e-15;

/** Tells whether the query and the script would take from a cell what the app took. */
export type CellCheck = (cell: string, row: number) => boolean;

/** The query and the script take two spellings of one ID, such as 7 and 7.0, for two IDs. */
function idCheck({ missing }: IdSource, column: Column): CellCheck {
  const spellings = new Map<string | number, string>();
  return (cell, row) => {
    const held = cellOf(column, row);
    if (held === null || missing.includes(cell.trim().toLowerCase())) {
      return held === null && missing.includes(cell.trim().toLowerCase());
    }
    if (!spellings.has(held)) spellings.set(held, cell);
    return spellings.get(held) === cell;
  };
}

function checkOf(input: Source, column: Column): CellCheck {
  if (input.type === 'id') return idCheck(input, column);
  if (input.type === 'date') {
    const readable = new RegExp(YEAR_FIRST);
    return (cell, row) =>
      cellOf(column, row) === null ? !/\d/.test(cell) : readable.test(cell.trim());
  }
  if (input.type === 'category') {
    const key = (text: string): string => (input.caseless ? text.toLowerCase() : text);
    const known = new Map(input.spellings.toReversed().map(([text, level]) => [key(text), level]));
    const levelOf = levelFinder({ ...input, fill: null });
    return (cell, row) =>
      (known.get(key(cell.trim())) ?? -1) === levelOf(cellOf(column, row) ?? '');
  }
  const read = numeralReader(input.numerals, input.missing);
  return (cell, row) => {
    const [found, held] = [read(cell), cellOf(column, row)];
    if (found === null) return false;
    if (typeof held !== 'number') return !Number.isFinite(found) || input.markers.includes(found);
    return Math.abs(found - held) <= TOLERANCE * Math.abs(held);
  };
}

/** For each input, its column's place in the table and the check of its cells. */
export function cellChecks(
  inputs: Source[],
  { columns }: Table,
): { at: number; agrees: CellCheck }[] {
  const places = new Map(columns.map(({ name }, at) => [name, at]));
  return inputs.map((input) => {
    const at = places.get(input.column)!;
    return { at, agrees: checkOf(input, columns[at]) };
  });
}
