import type { Extent } from '../../table/grid';
import { previewTable, readTable } from '../../table/read';
import type { ReadOptions, ReadResult, SourceFile } from '../../table/source';
import type { Job } from '../job';

export interface ReadRequest {
  file: SourceFile;
  options: ReadOptions;
  extent: Extent;
}

export async function read({ file, options, extent }: ReadRequest, job: Job): Promise<ReadResult> {
  const result = await (extent === 'head'
    ? previewTable(file, options)
    : readTable(file, options, job.pace));
  for (const column of result.table.columns) {
    job.move(column.type === 'number' ? column.values : column.codes);
  }
  return result;
}
