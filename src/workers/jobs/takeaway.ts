import type { Sweep } from '../../assess/sweep-result';
import { centersCsv } from '../../export/centers-csv';
import { buildModel, type Model, modelFile } from '../../export/model';
import { pythonScript } from '../../export/python';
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

export interface NamedRun {
  runId: string;
  /** One per cluster. */
  names: string[];
}

export function rows({ runId, names }: NamedRun, job: Job): Promise<Blob> {
  const { table, source, prepared, run } = runs.get(runId);
  const read = source && { file: source.file, options: source.reading.options };
  const { tableRows } = prepared;
  return rowsCsv({ table, source: read, tableRows, labels: run.labels, names }, job.pace);
}

function modelOf({ runId, names }: NamedRun): Model {
  const { source, prepared, run, settings } = runs.get(runId);
  return buildModel({
    features: prepared.features,
    metric: settings.metric,
    centers: run.centers,
    names,
    missingMarkers: source?.reading.options.missingMarkers,
  });
}

export function centers(named: NamedRun): Blob {
  return centersCsv(modelOf(named), runs.get(named.runId).run.sizes);
}

export function model(named: NamedRun): Blob {
  return modelFile(modelOf(named));
}

export async function python({ runId }: NamedRun, job: Job): Promise<Blob> {
  const { table, source, prepared, settings, run } = runs.get(runId);
  const parts = { table, reading: source?.reading ?? null, prepared, settings, outcome: run };
  return new Blob([await pythonScript(parts, job.pace)], { type: 'text/x-python' });
}
