import type { Pace } from '../../core/pace';
import { Problem } from '../../core/problem';
import { type Message, message } from '../../messages/message';
import { isValue, kindOf } from '../cells/kind';
import { elementsOf } from '../cells/lists';

import { type Cell, commonest, countFilled, excerptOf, type Grid, isBlank, textOf } from '../grid';
import { checkShape } from '../limits';
import { describesColumns, findHeaderRow, namesIn } from './header';
import { type Field, type Heading, headingsOf } from './headings';
import { isYear } from './numeric-names';
import { fitOf, type Profile, profileOf, startsComment } from './profile';

const SAMPLE_ROWS = 1000;
const SAMPLE_CELLS = 200_000;
const FEWEST_SAMPLE_ROWS = 50;
const MOST_DESCRIPTIONS = 3;

/** Where the table lies among a file's rows and columns. */
export interface Layout {
  sample: Cell[][];
  profile: Profile;
  headerRow: number;
  /** The index of the first row that can be data. */
  start: number;
  /** Cells in a whole row of the file. */
  width: number;
  fields: Field[];
  headings: Heading[];
  notices: Message[];
}

async function sampleOf(grid: Grid): Promise<Cell[][]> {
  const sample: Cell[][] = [];
  let [written, cells] = [0, 0];
  for await (const { rows } of grid.batches()) {
    for (const row of rows) {
      sample.push(row);
      // Blank rows count for little, but a file of nothing else must not be kept whole.
      written += countFilled(row) > 0 || grid.records ? 1 : 0.01;
      cells += row.length;
      if (written >= (cells > SAMPLE_CELLS ? FEWEST_SAMPLE_ROWS : SAMPLE_ROWS)) return sample;
      if (row.length > SAMPLE_CELLS) checkShape(0, row.length);
    }
  }
  return sample;
}

/** Of the given columns, those that are blank in every data row of the file. */
async function blankThroughout(
  grid: Grid,
  start: number,
  columns: number[],
  pace: Pace,
): Promise<Set<number>> {
  let blank = columns;
  let skip = start;
  if (blank.length === 0) return new Set();
  for await (const { rows } of grid.batches()) {
    const data = rows.slice(skip);
    skip = Math.max(0, skip - rows.length);
    blank = blank.filter((column) => data.every((row) => isBlank(row[column])));
    if (blank.length === 0) break;
    if (pace.due()) await pace.rest();
  }
  return new Set(blank);
}

/** Lists of one usual length are vectors; lists of any length, such as tags, stay text. */
function countElements(data: Cell[][], column: number): number {
  const cells = data.map((row) => row[column] ?? '');
  if (!cells.some((cell) => elementsOf(cell))) return 0;
  const present = cells.filter((cell) => kindOf(cell) !== 'missing');
  const lengths = present.map((cell) => elementsOf(cell)?.length ?? -1).filter((n) => n !== 0);
  const usual = commonest(lengths);
  const regular = lengths.filter((length) => length === usual).length;
  return usual > 0 && regular > lengths.length / 2 ? Math.max(...lengths) : 0;
}

/** Titles and comments, and the line of counts that some formats start with. */
function isTitle(row: Cell[], profile: Profile): boolean {
  if (startsComment(row) || (row.length <= 2 && profile.width > 3)) return true;
  const sparse = countFilled(row) < Math.min(2, profile.filled);
  return fitOf(row, profile).fits === 0 && (sparse || row.length !== profile.width);
}

/** Where the data starts, and what to tell the user about the rows above it. */
function findTop(
  sample: Cell[][],
  profile: Profile,
  headerRow: number,
): { start: number; notices: Message[] } {
  const notices: Message[] = [];
  const firstOfTable = headerRow
    ? headerRow - 1
    : sample.findIndex((row) => !isTitle(row, profile));
  const above = sample.slice(0, Math.max(0, firstOfTable));
  const titles = above.filter((row) => countFilled(row) > 0);
  if (titles.length > 0) {
    notices.push(message('table.titleRows', { count: titles.length, text: excerptOf(titles[0]) }));
  }
  let start = headerRow || above.length;
  const latest = headerRow && Math.min(headerRow + MOST_DESCRIPTIONS, sample.length - 1);
  for (; start < latest && describesColumns(sample[start], profile); start++) {
    notices.push(message('table.unitsRow', { row: start + 1, text: excerptOf(sample[start]) }));
  }
  return { start, notices };
}

/** Years beside a column of names are plainly a header; other numbers might be data. */
function isDoubtful(names: string[], profile: Profile): boolean {
  if (!profile.kinds.includes('number') || fitOf(names, profile).clashes > 0) return false;
  return profile.kinds.every(isValue) || !names.map(Number).some(isYear);
}

export async function findLayout(
  grid: Grid,
  chosenHeaderRow: number | undefined,
  pace: Pace,
): Promise<Layout> {
  const sample = await sampleOf(grid);
  const profile = profileOf(sample);
  const headerRow = grid.records ? 1 : (chosenHeaderRow ?? findHeaderRow(sample, profile));
  if (!Number.isInteger(headerRow) || headerRow < 0 || headerRow > sample.length) {
    throw new Problem('table.badHeaderRow', { row: headerRow, limit: sample.length });
  }
  const header = sample[headerRow - 1] ?? [];
  const names = grid.records ? header.map(textOf) : header.length ? namesIn(header, profile) : [];
  const { start, notices } = grid.records
    ? { start: 1, notices: [] }
    : findTop(sample, profile, headerRow);
  const guessed = !grid.records && chosenHeaderRow === undefined && headerRow > 0;
  if (guessed && isDoubtful(names, profile)) {
    notices.push(message('table.numericHeader', { row: headerRow }));
  }

  const data = sample.slice(start);
  // Without names to go by, a longer row is as likely to be whole as the usual one.
  const numeric = headerRow ? [] : data.filter((row) => fitOf(row, profile).fits > row.length / 2);
  const longest = Math.max(0, ...numeric.map(countFilled));
  const width = Math.max(names.length, profile.width, longest);
  const indexes = Array.from({ length: width }, (_, index) => index);
  const unused = indexes.filter((i) => isBlank(names[i]) && data.every((row) => isBlank(row[i])));
  const dropped = await blankThroughout(grid, start, unused, pace);
  // Only margins go: a blank column in the middle keeps the others' positions as they are.
  const kept = (index: number): boolean => !dropped.has(index);
  const fields = indexes
    .slice(indexes.findIndex(kept), indexes.findLastIndex(kept) + 1)
    .map((index) => ({
      index,
      elements: countElements(data, index),
    }));

  const columns = fields.reduce((sum, { elements }) => sum + Math.max(1, elements), 0);
  checkShape(0, columns);
  const headings = headingsOf(fields, names);
  return { sample, profile, headerRow, start, width, fields, headings, notices };
}
