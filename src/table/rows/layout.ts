import type { Pace } from '../../core/pace';
import { Problem } from '../../core/problem';
import { type Message, message } from '../../messages/message';
import { isValue, kindOf } from '../cells/kind';
import { elementsOf } from '../cells/lists';
import { tidy } from '../cells/missing';
import { type Cell, commonest, countFilled, excerpt, type Grid, isBlank, textOf } from '../grid';
import { checkShape } from '../limits';
import { describesColumns, findHeaderRow, namesIn } from './header';
import { fitOf, type Profile, profileOf, startsComment } from './profile';

const SAMPLE_ROWS = 1000;
const SAMPLE_CELLS = 200_000;
const FEWEST_SAMPLE_ROWS = 50;

export interface Heading {
  name: string;
  named: boolean;
}

/** Where the table lies among a file's rows and columns. */
export interface Layout {
  sample: Cell[][];
  profile: Profile;
  headerRow: number;
  /** The index of the first row that can be data. */
  start: number;
  /** Cells in a whole row of the file. */
  width: number;
  /** The file's columns that the table keeps; `elements` is 0 unless it holds lists. */
  fields: { index: number; elements: number }[];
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

/** A repeated name gets " (2)", skipping any name that the file already uses. */
function distinct(headings: Heading[]): Heading[] {
  const taken = new Set(headings.map(({ name }) => name));
  const lastSuffix = new Map<string, number>();
  return headings.map(({ name, named }) => {
    let suffix = lastSuffix.get(name);
    lastSuffix.set(name, 1);
    if (suffix === undefined) return { name, named };
    while (taken.has(`${name} (${++suffix})`));
    lastSuffix.set(name, suffix);
    taken.add(`${name} (${suffix})`);
    return { name: `${name} (${suffix})`, named };
  });
}

/** The rows above the data, and what to tell the user about them. */
function findTop(
  sample: Cell[][],
  profile: Profile,
  headerRow: number,
): { start: number; notices: Message[] } {
  const notices: Message[] = [];
  const isTitle = (row: Cell[]): boolean =>
    startsComment(row) ||
    (fitOf(row, profile).fits === 0 && countFilled(row) < Math.min(2, profile.filled)) ||
    (fitOf(row, profile).fits === 0 && row.length !== profile.width);
  let start =
    headerRow ||
    Math.max(
      0,
      sample.findIndex((row) => !isTitle(row)),
    );
  const titles = sample.slice(0, headerRow ? start - 1 : start).filter((row) => countFilled(row));
  const textIn = (row: Cell[]): string => excerpt(row.map(textOf).join(' '));
  if (titles.length > 0) {
    notices.push(message('table.titleRows', { count: titles.length, text: textIn(titles[0]) }));
  }
  if (headerRow > 0 && start < sample.length - 1 && describesColumns(sample[start], profile)) {
    notices.push(message('table.unitsRow', { row: start + 1, text: textIn(sample[start]) }));
    start++;
  }
  return { start, notices };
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
  if (guessed && fitOf(names, profile).clashes === 0 && profile.kinds.every(isValue)) {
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

  checkShape(
    0,
    fields.reduce((sum, { elements }) => sum + Math.max(1, elements), 0),
  );

  const headings = fields.flatMap(({ index, elements }, position): Heading[] => {
    const given = tidy(names[index] ?? '')
      .replace(/\s+/g, ' ')
      .normalize();
    const [name, named] = [given || `Column ${position + 1}`, given !== ''];
    if (elements === 0) return [{ name, named }];
    return Array.from({ length: elements }, (_, i) => ({ name: `${name}[${i}]`, named }));
  });
  return {
    sample,
    profile,
    headerRow,
    start,
    width,
    fields,
    headings: distinct(headings),
    notices,
  };
}
