import { flatOut, type Pace } from '../core/pace';
import { Problem } from '../core/problem';
import { buildColumns } from './columns/build';
import { openGrid } from './formats/open';
import { type Extent, textOf } from './grid';
import { walkRows } from './rows/body';
import { findLayout } from './rows/layout';
import type { ReadOptions, ReadResult, SourceFile } from './source';

const PREVIEW_ROWS = 20;
const PREVIEW_COLUMNS = 60;

async function read(
  file: SourceFile,
  options: ReadOptions,
  extent: Extent,
  pace: Pace,
): Promise<ReadResult> {
  const grid = await openGrid(file, options, extent);
  const layout = await findLayout(grid, options, pace);
  const built = await buildColumns(grid, layout, options, pace);
  const { headerRow, headerRows, sample, start } = layout;
  const { rows, columns, decimal, ambiguousColumns, skipped } = built;
  const notices = [...grid.notices, ...layout.notices, ...built.notices];
  return {
    table: { name: file.name, rows, columns, notices, picture: grid.picture },
    reading: {
      format: grid.format,
      options: { ...options, ...grid.options, decimal, headerRow, headerRows },
      sheets: grid.sheets ?? [],
      hiddenSheets: grid.hiddenSheets ?? [],
      skipped,
      encodings: grid.encodings ?? [],
      preview: sample
        .slice(0, start + PREVIEW_ROWS)
        .map((row) => row.slice(0, PREVIEW_COLUMNS).map(textOf)),
      undecodable: grid.undecodable ?? false,
      ambiguousColumns,
    },
  };
}

/** Throws a `Problem` for anything that cannot be read as a table. */
export async function readTable(
  file: SourceFile,
  options: ReadOptions,
  pace: Pace,
): Promise<ReadResult> {
  const result = await read(file, options, 'whole', pace);
  const { table, reading } = result;
  if (table.rows === 0 || table.columns.length === 0) {
    const hasOptions = reading.format === 'text' || reading.format === 'xlsx';
    throw new Problem(hasOptions ? 'table.noRows' : 'table.noRecords');
  }
  pace.progress(1);
  return result;
}

/** What `readTable` would understand, judged from the head of the file alone. */
export function previewTable(file: SourceFile, options: ReadOptions): Promise<ReadResult> {
  return read(file, options, 'head', flatOut);
}

/** The table's rows again, counted from 0, with one cell for each column as the file wrote it. */
export async function forEachRow(
  file: SourceFile,
  options: ReadOptions,
  visit: (cells: string[], row: number) => void,
  pace: Pace,
): Promise<void> {
  const grid = await openGrid(file, options, 'whole');
  const layout = await findLayout(grid, options, pace);
  let row = 0;
  await walkRows(
    grid,
    layout,
    ({ rows }) => rows.forEach((cells) => visit(cells.map(textOf), row++)),
    pace,
  );
}
