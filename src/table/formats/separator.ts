import { hasUnit, isValue, kindOf } from '../cells/kind';
import { commonest, countFilled } from '../grid';
import { BLANKS, splitRows } from './delimited';

const WIDE_COMMA = '，';
// The bonus settles ties: a comma or a blank turns up inside cells more often than the others do.
const CANDIDATES = [
  { separator: '\t', bonus: 0.04 },
  { separator: ';', bonus: 0.03 },
  { separator: '|', bonus: 0.02 },
  { separator: ',', bonus: 0.01 },
  { separator: WIDE_COMMA, bonus: -0.01 },
  { separator: BLANKS, bonus: -0.02 },
];
/** What a separator's score is made of. Each part is a share, from 0 to 1. */
const WEIGHTS = {
  /** Rows of the usual width. */
  regular: 0.5,
  /** Rows that it splits at all. */
  split: 0.5,
  /** Characters that lie in numbers, dates and lists. */
  values: 0.5,
  /** A row of names of the usual width near the top. */
  headed: 0.2,
};
/** The least shares with which a separator counts at all. */
const LEAST = {
  splitWithoutValues: 0.5,
  splitBetweenUnsplitEnds: 0.25,
  valuesInProse: 0.5,
  regularWithBlanks: 0.5,
  /** Lines that are one value each, in a file of one column. */
  loneValues: 0.9,
};
/** Of the regular rows, the first may be the header and the last are surely data. */
const ROWS = { first: 3, last: 30 };
const SAMPLE_LENGTH = 1 << 19;
const SAMPLE_ROWS = 200;
const SAMPLE_COLUMNS = 100;

function sampleRows(text: string, separator: string): string[][] {
  let rows: string[][] = [];
  for (const batch of splitRows(text, separator)) {
    rows = rows.concat(batch.rows.filter((row) => countFilled(row) > 0));
    if (rows.length >= SAMPLE_ROWS) break;
  }
  const uncommented = rows.filter((row) => !/^(?:#|%|\/\/|@\w+)(?:\s|$)/.test(row[0]));
  return (uncommented.length > 1 ? uncommented : rows).slice(0, SAMPLE_ROWS);
}

/** The share of the characters that lie in numbers, dates and lists. */
function valueShare(rows: string[][]): number {
  let [inValues, total] = [0, 1e-9];
  for (const cell of rows.flatMap((row) => row.slice(0, SAMPLE_COLUMNS))) {
    total += cell.length;
    if (isValue(kindOf(cell))) inValues += cell.length;
  }
  return inValues / total;
}

function isNames(row: string[]): boolean {
  return row
    .slice(0, SAMPLE_COLUMNS)
    .map(kindOf)
    .every((kind) => !isValue(kind) || hasUnit(kind));
}

/** The right separator gives rows of one width, a header of that width, and cells that parse. */
function score(rows: string[][], separator: string): number {
  const width = commonest(rows.map((row) => row.length).filter((length) => length > 1));
  const regular = rows.filter((row) => row.length === width);
  const split = rows.filter((row) => row.length > 1).length / rows.length;
  const values = valueShare(regular.slice(-ROWS.last));
  // Prose has blanks and commas too, so those need numbers between them to count.
  const inProse = separator === BLANKS || separator === WIDE_COMMA;
  if (width === 0 || (values === 0 && (inProse || split < LEAST.splitWithoutValues))) return 0;
  const named = regular.slice(0, ROWS.first).some(isNames);
  if (inProse && rows[0].length === 1 && values < LEAST.valuesInProse && !named) return 0;
  if (split < LEAST.splitBetweenUnsplitEnds && rows.at(-1)?.length === 1 && rows[0].length === 1)
    return 0;
  if (separator === BLANKS && regular.length < rows.length * LEAST.regularWithBlanks) return 0;
  const headed = named && (values > 0 || rows[0].length === width);
  return (
    WEIGHTS.regular * (regular.length / rows.length) +
    WEIGHTS.split * split +
    WEIGHTS.values * values +
    (headed ? WEIGHTS.headed : 0)
  );
}

export function findSeparator(text: string): string {
  const head = text.slice(0, SAMPLE_LENGTH);
  // Under a one-word header, `1,5` or `1 234` is one value.
  const [first = [''], ...lines] = sampleRows(head, '\t');
  const oneColumn =
    lines.length > 0 &&
    kindOf(first[0]) === 'text' &&
    lines.every((line) => line.length === 1) &&
    lines.filter(([line]) => kindOf(line) !== 'text').length >= LEAST.loneValues * lines.length;

  let best = { separator: oneColumn && !first[0].includes(',') ? '\t' : ',', score: 0 };
  for (const { separator, bonus } of CANDIDATES) {
    const rows = sampleRows(head, separator);
    if (rows.length === 0 || (oneColumn && rows[0].length === 1)) continue;
    const fit = score(rows, separator);
    if (fit > 0 && fit + bonus > best.score) best = { separator, score: fit + bonus };
  }
  return best.separator;
}
