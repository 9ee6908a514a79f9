import { NOISE } from '../../methods/run';
import type { Pace } from '../../core/pace';
import { inBlocks } from '../../core/blocks';
import { readLoosely } from '../../table/cells/numbers';
import { type NumberColumn, shownCellOf } from '../../table/table';
import type { Clustered } from '../groups';

/** How well a row matches, worst first. `title` is an exact match of its name or ID. */
export const Match = { none: 0, partial: 1, rowNumber: 2, exact: 3, title: 4 } as const;

/** `0012` is a code, and not the number 12. */
const PADDED = /^0\d+$/;

function matchText(cell: string, text: string): number {
  const folded = cell.toLowerCase();
  return folded === text ? Match.exact : folded.includes(text) ? Match.partial : Match.none;
}

/**
 * Reads the text as a cell of this column would be read, and as the page shows one. A value that
 * only rounds to it is a partial match. Null if it is no number, or has another column's unit.
 */
function numberMatcher(
  { notation }: NumberColumn,
  text: string,
): ((value: number) => number) | null {
  if (PADDED.test(text)) return null;
  const readings = [...new Set([notation?.decimal ?? '.', '.'] as const)].flatMap((mark) => {
    const { value, meaning, duration } = readLoosely(text, mark);
    const otherUnit = meaning?.unit && meaning.unit.toLowerCase() !== notation?.unit?.toLowerCase();
    if (Number.isNaN(value) || (duration ? !notation?.duration : otherUnit)) return [];
    const decimals = /^\d*/.exec(text.split(mark)[1] ?? '')![0].length;
    return { value, slack: decimals > 0 ? 0.5 * 10 ** -decimals : 0 };
  });
  if (readings.length === 0) return null;
  return (cell) => {
    let match: number = Match.none;
    for (const { value, slack } of readings) {
      if (cell === value) return Match.exact;
      if (Math.abs(cell - value) <= slack) match = Match.partial;
    }
    return match;
  };
}

/** A code is matched by its characters, of which a number keeps only the first 15. */
function matchCode(column: NumberColumn, row: number, text: string): number {
  const cell = String(shownCellOf(column, row) ?? '');
  const match = matchText(cell, text);
  return match && cell.replace(/^0+/, '') === text ? Match.exact : match;
}

/**
 * A `Match` for each row of the table, used or not: of the text with a cell in any letter case, with
 * the row's number, or with its cluster's name. `names` start with that of noise.
 */
export async function rowsMatching(
  { table, prepared: { tableRows, titleColumn }, run: { labels } }: Clustered,
  search: string,
  names: string[],
  pace: Pace,
): Promise<Uint8Array> {
  const typed = search.trim();
  const text = typed.toLowerCase();
  const found = new Uint8Array(table.rows);
  const matchAll = async (texts: string[]): Promise<Uint8Array> => {
    const matches = new Uint8Array(texts.length);
    await inBlocks(texts.length, 16, pace, (from, to) => {
      for (let at = from; at < to; at++) matches[at] = matchText(texts[at], text);
    });
    return matches;
  };

  if (/^[\d,]+$/.test(text)) {
    const row = Number(text.replaceAll(',', '')) - 1;
    if (row in found && !PADDED.test(text)) found[row] = Match.rowNumber;
  } else {
    // A bare number would otherwise bring up every row of the cluster with that number.
    const named = await matchAll(names);
    tableRows.forEach((tableRow, row) => (found[tableRow] = named[labels[row] - NOISE]));
  }
  for (const column of table.columns) {
    let matchAt: (row: number) => number;
    if (column.type !== 'number') {
      const matches = await matchAll(column.levels);
      matchAt = (row) => matches[column.codes[row]] ?? Match.none;
    } else if (column.writtenAsCode) {
      matchAt = (row) => matchCode(column, row, text);
    } else {
      const matchNumber = numberMatcher(column, typed);
      if (!matchNumber) continue;
      matchAt = (row) => matchNumber(column.values[row]);
    }
    const exact = column.name === titleColumn ? Match.title : Match.exact;
    await inBlocks(found.length, 4, pace, (from, to) => {
      for (let row = from; row < to; row++) {
        const match = matchAt(row);
        found[row] = Math.max(found[row], match === Match.exact ? exact : match);
      }
    });
  }
  return found;
}
