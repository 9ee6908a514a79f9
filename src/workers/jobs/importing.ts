import { Problem } from '../../core/problem';
import { type Advice, advise } from '../../prepare/advice';
import { type ColumnSummary, summarise } from '../../prepare/summary';
import type { Message } from '../../messages/message';
import type { Reading, ReadOptions, SourceFile } from '../../table/source';
import { cellOf, type ColumnType } from '../../table/table';
import type { Job } from '../job';
import { readApart } from '../read-apart';
import { datasets, runs, tables } from '../handles';

const PREVIEW_ROWS = 6;

export interface Preview {
  reading: Reading;
  columns: { name: string; type: ColumnType; cells: (number | string | null)[] }[];
  notices: Message[];
}

/** Options that do not work are an answer too: the panel explains them in place. */
export async function previewFile(
  request: { file: SourceFile; options: ReadOptions },
  job: Job,
): Promise<Preview | { problem: Message }> {
  try {
    const { table, reading } = await readApart({ ...request, extent: 'head' }, job.pace);
    const length = Math.min(table.rows, PREVIEW_ROWS);
    const columns = table.columns.map((column) => ({
      name: column.name,
      type: column.type,
      cells: Array.from({ length }, (_, row) => cellOf(column, row)),
    }));
    return { reading, columns, notices: table.notices };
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
