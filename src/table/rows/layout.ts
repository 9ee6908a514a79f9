import type { Pace } from '../../core/pace';
import { Problem } from '../../core/problem';
import { type Message, message } from '../../messages/message';
import { isValue, kindOf } from '../cells/kind';
import { elementsOf } from '../cells/lists';
import { type Cell, commonest, countFilled, type Grid, isBlank, textOf } from '../grid';
import { checkShape } from '../limits';
import type { ReadOptions, SkippedRow } from '../source';
import { describesColumns, findHeaderRow } from './header';
import { type Field, type Heading, headingsOf, placesOf } from './headings';
import { isYear } from '../cells/numeric-dates';
import { fitOf, type Profile, profileOf, startsComment } from './profile';
import { headerSpan, joinNames } from './stacked';
import { HEADER, SAMPLE } from './thresholds';

/** Where the table lies among a file's rows and columns. */
export interface Layout {
  sample: Cell[][];
  profile: Profile;
  /** The header's first row, from 1, or 0 for none; and how many rows it has. */
  headerRow: number;
  headerRows: number;
  /** Rows of the file, from 1, that the user has put back. */
  kept: Set<number>;
  /** The rows before `start` that are neither blank nor the header. */
  above: Map<number, SkippedRow['reason']>;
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
      if (written >= (cells > SAMPLE.cells ? SAMPLE.fewestRows : SAMPLE.rows)) return sample;
      if (row.length > SAMPLE.cells) checkShape(0, row.length);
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

/** Where the data starts, and what the other rows above it are. */
function findTop(
  sample: Cell[][],
  profile: Profile,
  [from, to]: Span,
): Pick<Layout, 'start' | 'above'> {
  const above: Layout['above'] = new Map();
  const first =
    to > 0
      ? from
      : Math.max(
          0,
          sample.findIndex((row) => !isTitle(row, profile)),
        );
  sample.slice(0, first).forEach((row, i) => countFilled(row) > 0 && above.set(i + 1, 'titleRows'));
  let start = to || first;
  const latest = to && Math.min(to + HEADER.mostDescriptions, sample.length - 1);
  while (start < latest && describesColumns(sample[start], profile)) above.set(++start, 'unitsRow');
  return { start, above };
}

/** The header's rows as indexes, from and before. Both are 0 when there is none. */
type Span = [from: number, to: number];

function findHeader(
  sample: Cell[][],
  profile: Profile,
  { headerRow, headerRows, firstRelease }: ReadOptions,
): { span: Span; belowData: boolean } {
  const { row, belowData } =
    headerRow === undefined ? findHeaderRow(sample, profile) : { row: headerRow, belowData: false };
  if (!Number.isInteger(row) || row < 0 || row > sample.length) {
    throw new Problem('table.badHeaderRow', { row, limit: sample.length });
  }
  if (row === 0) return { span: [0, 0], belowData };
  const [from, to] =
    headerRow || firstRelease ? [row - 1, row] : headerSpan(sample, row - 1, profile);
  return { span: [from, Math.min(sample.length, headerRows ? from + headerRows : to)], belowData };
}

/** Adds what the file declares, and the names that other readings of the header would give. */
function annotate(headings: Heading[], fields: Field[], grid: Grid, others: string[][]): Heading[] {
  const readings = others.map((names) => headingsOf(fields, names));
  const places = placesOf(fields);
  return headings.map((heading, column) => {
    const declared = grid.declarations?.get(places[column])?.role;
    const formerNames = [...new Set(readings.map((each) => each[column].name))];
    return { ...heading, ...(declared && { declared }), ...(others.length > 0 && { formerNames }) };
  });
}

/** Years beside a column of names are plainly a header; other numbers might be data. */
function isDoubtful(names: string[], profile: Profile): boolean {
  if (!profile.kinds.includes('number') || fitOf(names, profile).clashes > 0) return false;
  return profile.kinds.every(isValue) || !names.map(Number).some(isYear);
}

export async function findLayout(grid: Grid, options: ReadOptions, pace: Pace): Promise<Layout> {
  const sample = await sampleOf(grid);
  const profile = { ...profileOf(sample), firstRelease: options.firstRelease };
  const { span, belowData } = grid.records
    ? { span: [0, 1] satisfies Span, belowData: false }
    : findHeader(sample, profile, options);
  const header = sample.slice(...span);
  const [headerRow, headerRows] = [span[1] && span[0] + 1, Math.max(1, header.length)];
  const names = grid.records ? (header[0] ?? []).map(textOf) : joinNames(header, profile);
  const { start, above } = grid.records
    ? { start: 1, above: new Map() }
    : findTop(sample, profile, span);
  const guessed = !grid.records && options.headerRow === undefined && header.length === 1;
  const notices: Message[] = [];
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
  const isUsed = (index: number): boolean => !dropped.has(index);
  const fields = indexes
    .slice(indexes.findIndex(isUsed), indexes.findLastIndex(isUsed) + 1)
    .map((index) => ({
      index,
      elements: countElements(data, index),
    }));

  const columns = fields.reduce((sum, { elements }) => sum + Math.max(1, elements), 0);
  checkShape(0, columns);
  const otherNames = [
    ...(header.length > 1 ? header.map((row) => row.map(textOf)) : []),
    ...(belowData || grid.format === 'arff' ? [[]] : []),
  ];
  const headings = annotate(headingsOf(fields, names), fields, grid, otherNames);
  const kept = new Set(options.keptRows);
  return {
    sample,
    profile,
    headerRow,
    headerRows,
    kept,
    above,
    start,
    width,
    fields,
    headings,
    notices,
  };
}
