import type { Message } from '../messages/message';
import type { ReadOptions, Reading } from './source';
import type { Column, ColumnType, Picture } from './table';

/** Typed formats hand over numbers and lists of numbers as they are; an empty cell is ''. */
export type Cell = string | number | (string | number)[];

export interface Batch {
  rows: Cell[][];
  /** The share of the file read so far. */
  share: number;
}

/** How much of a file to open. */
export type Extent = 'head' | 'whole';

/** What a file says about one of its columns. A duration's type is `number`. */
export interface Declaration {
  type?: ColumnType;
  role?: Column['declared'];
}

/** A file's rows as written, whatever its format. */
export interface Grid {
  format: Reading['format'];
  /** The options that the format itself settled. */
  options: ReadOptions;
  /** The first row holds the names and every other row is data, so nothing is left to work out. */
  records?: boolean;
  /** By the index of a column's cell in the rows. */
  declarations?: Map<number, Declaration>;
  /** Rows, from 1, that the file says are totals. */
  totalsRows?: Set<number>;
  sheets?: string[];
  hiddenSheets?: Reading['hiddenSheets'];
  encodings?: Reading['encodings'];
  undecodable?: boolean;
  picture?: Picture;
  /** Some are known only once the rows have been read. */
  notices: Message[];
  /** Starts from the top at each call. */
  batches(): Iterable<Batch> | AsyncIterable<Batch>;
}

const BATCH_CELLS = 10_000;

/** Builds rows a batch at a time, few enough to keep cancelling quick. */
export function* inBatches(
  count: number,
  width: number,
  rowAt: (index: number) => Cell[],
): Generator<Batch> {
  const size = Math.ceil(BATCH_CELLS / Math.max(1, width));
  for (let start = 0; start < count; start += size) {
    const rows = Array.from({ length: Math.min(size, count - start) }, (_, i) => rowAt(start + i));
    yield { rows, share: (start + rows.length) / count };
  }
}

export function textOf(cell: Cell): string {
  return Array.isArray(cell) ? `[${cell.join(', ')}]` : String(cell);
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && cell.trim() === '');
}

export function countFilled(row: Cell[]): number {
  return row.reduce<number>((count, cell) => count + (isBlank(cell) ? 0 : 1), 0);
}

/** The most frequent value; the largest of those that tie. */
export function commonest(values: number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0] ?? 0;
}

/** Users' text, cut to fit in a notice. */
export function excerptOf(cells: Cell[]): string {
  const line = cells.map(textOf).join(' ').trimStart().slice(0, 200).trim().replace(/\s+/g, ' ');
  return line.length > 60 ? `${line.slice(0, 59).toWellFormed()}…` : line;
}
