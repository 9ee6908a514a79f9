import { readTable } from '../../table/read';
import type { ReadOptions, ReadResult, SourceFile } from '../../table/source';
import type { Job } from '../job';

export async function read(
  { file, options }: { file: SourceFile; options: ReadOptions },
  job: Job,
): Promise<ReadResult> {
  const result = await readTable(file, options, job.pace);
  for (const column of result.table.columns) {
    job.move(column.type === 'number' ? column.values : column.codes);
  }
  return result;
}
