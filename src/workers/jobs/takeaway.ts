import type { Sweep } from '../../assess/sweep-result';
import { reportJson } from '../../export/report';
import { rowsCsv } from '../../export/rows-csv';
import { type Language, loadTranslator } from '../../messages/translator';
import type { Job } from '../job';
import { datasets, runs } from '../shelf';

export interface ExportRequest {
  dataId: string;
  runId: string | null;
  link: string;
  sweep: Sweep | null;
  /** One per cluster. */
  names: string[];
  language: Language;
}

export async function report({ dataId, runId, language, ...rest }: ExportRequest): Promise<Blob> {
  const parts = { ...rest, ...datasets.get(dataId), fit: runId === null ? null : runs.get(runId) };
  return new Blob([reportJson(parts, await loadTranslator(language))], {
    type: 'application/json',
  });
}

export function rows(
  { runId, names }: { runId: string; names: string[] },
  job: Job,
): Promise<Blob> {
  const { table, source, prepared, run } = runs.get(runId);
  const read = source && { file: source.file, options: source.reading.options };
  const { tableRows } = prepared;
  return rowsCsv({ table, source: read, tableRows, labels: run.labels, names }, job.pace);
}
