import type { Sweep } from '../../assess/sweep-result';
import { reportJson } from '../../export/report';
import { type Language, loadTranslator } from '../../messages/translator';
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
