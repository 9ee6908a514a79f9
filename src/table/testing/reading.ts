import { flatOut } from '../../core/pace';
import { Problem } from '../../core/problem';
import { forEachRow, readTable } from '../read';
import type { ReadOptions } from '../source';
import { cellOf } from '../table';

type Content = BlobPart | Uint8Array;

export const fileOf = (content: Content, name = 'data.csv') => ({
  name,
  bytes: new Blob([content as BlobPart]),
});

/** Reads a file, and lays the result out in plain arrays that are easy to compare. */
export async function read(content: Content, options: ReadOptions = {}, name?: string) {
  const file = fileOf(content, name);
  const { table, reading } = await readTable(file, options, flatOut);
  const written: string[][] = [];
  await forEachRow(file, reading.options, (cells, row) => (written[row] = cells), flatOut);
  return {
    table,
    reading,
    written,
    names: table.columns.map((column) => column.name),
    types: table.columns.map((column) => column.type),
    rows: Array.from({ length: table.rows }, (_, row) =>
      table.columns.map((column) => cellOf(column, row)),
    ),
    notices: table.notices.map(({ key }) => key.replace('table.', '')),
  };
}

/** The key of the `Problem` that reading ends in, or 'table'. Any other error is thrown. */
export async function outcome(content: Content, options: ReadOptions = {}, name?: string) {
  try {
    await readTable(fileOf(content, name), options, flatOut);
    return 'table';
  } catch (error) {
    if (error instanceof Problem) return error.detail.key.replace('table.', '');
    throw error;
  }
}

export const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => `${line(index)}\n`).join('');
