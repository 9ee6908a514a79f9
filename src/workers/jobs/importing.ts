import { Problem } from '../../core/problem';
import { type Advice, advise } from '../../prepare/advice';
import { type ColumnSummary, summarise } from '../../prepare/summary';
import type { Message } from '../../messages/message';
import type { Measure } from '../../table/notation';
import type { Reading, ReadOptions, SourceFile } from '../../table/source';
import { type ColumnType, measureOf, shownCellOf, type Table } from '../../table/table';
import type { Job } from '../job';
import { readApart } from '../read-apart';
import { datasets, runs, tables } from '../handles';

const PREVIEW_ROWS = 6;
const PREVIEW_COLUMNS = 60;

export interface ColumnHead {
  name: string;
  type: ColumnType;
  measure?: Measure;
  cells: (number | string | null)[];
}

export interface Preview {
  reading: Reading;
  /** The first of `columnCount`. */
  columns: ColumnHead[];
  columnCount: number;
  notices: Message[];
}

function headOf({ rows, columns }: Table): ColumnHead[] {
  const length = Math.min(rows, PREVIEW_ROWS);
  return columns.slice(0, PREVIEW_COLUMNS).map((column) => ({
    name: column.name,
    type: column.type,
    measure: measureOf(column),
    cells: Array.from({ length }, (_, row) => shownCellOf(column, row)),
  }));
}

export const headOfTable = (tableId: string): ColumnHead[] => headOf(tables.get(tableId).table);

/** Options that do not work are an answer too: the panel explains them in place. */
export async function previewFile(
  request: { file: SourceFile; options: ReadOptions },
  job: Job,
): Promise<Preview | { problem: Message }> {
  try {
    const { table, reading } = await readApart({ ...request, extent: 'head' }, job.pace);
    const { columns, notices } = table;
    return { reading, columns: headOf(table), columnCount: columns.length, notices };
  } catch (error) {
    if (error instanceof Problem) return { problem: error.detail };
    throw error;
  }
}

export async function summariseColumns(tableId: string, { pace }: Job): Promise<ColumnSummary[]> {
  const summaries: ColumnSummary[] = [];
  for (const column of tables.get(tableId).table.columns) {
    summaries.push(summarise(column));
    if (pace.due()) await pace.rest();
  }
  return summaries;
}

export async function findAdvice(
  { dataId, runId }: { dataId: string; runId: string | null },
  job: Job,
): Promise<Advice[]> {
  await job.pace.rest();
  const { table, prepared } = datasets.get(dataId);
  return advise(table, prepared, runId === null ? null : runs.get(runId).run);
}
