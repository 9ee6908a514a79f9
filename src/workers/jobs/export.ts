import type { Sweep } from '../../choose/sweep-result';
import { sizesOf } from '../../metrics/partition';
import type { Pace } from '../../core/pace';
import { assignRows } from '../../export/assign';
import { centersCsv } from '../../export/centers-csv';
import { buildModel, type Model, modelFile, openModel } from '../../export/model';
import { pythonScript } from '../../export/python';
import { type Evaluation, evaluationPart, reportJson } from '../../export/report';
import { rowsFile, type RowsFormat } from '../../export/rows';
import { sqlQuery } from '../../export/sql';
import type { SqlDialect } from '../../export/sql-dialects';
import { shortList } from '../../prepare/columns';
import { featureName, toDataUnits } from '../../prepare/transform';
import { type Message, message } from '../../messages/message';
import '../../methods/texts';
import { type Language, loadTranslator } from '../../messages/translator';
import type { Job } from '../job';
import { readApart } from '../read-apart';
import { datasets, runs } from '../handles';

export { gifPart } from '../../export/gif';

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

export function rows(
  { runId, names, format = 'csv' }: NamedRun & { format?: RowsFormat },
  job: Job,
): Promise<Blob> {
  const { table, source, prepared, run } = runs.get(runId);
  const read = source && { file: source.file, options: source.reading.options };
  const { tableRows } = prepared;
  return rowsFile({ table, source: read, tableRows, labels: run.labels, names }, format, job.pace);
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

export interface ReportFigures {
  columns: string[];
  /** In the data's units. */
  centers: number[][];
  evaluation?: Evaluation;
}

export function reportFigures(named: NamedRun): ReportFigures {
  const { run, prepared } = runs.get(named.runId);
  const { features, centers } = modelOf(named);
  return {
    columns: features.map(featureName),
    centers: centers.map((center) => toDataUnits(features, center)),
    evaluation: evaluationPart(run, prepared),
  };
}

const SQL_CHARACTERS_SHOWN = 20_000;

export function sql(request: NamedRun & { dialect: SqlDialect; table: string }): {
  file: Blob;
  start: string;
  shortened: boolean;
} {
  const columns = runs.get(request.runId).table.columns.map(({ name }) => name);
  const query = sqlQuery(modelOf(request), request.dialect, columns, request.table);
  return {
    file: new Blob([query], { type: 'application/sql' }),
    start: query.slice(0, SQL_CHARACTERS_SHOWN),
    shortened: query.length > SQL_CHARACTERS_SHOWN,
  };
}

/** A saved model, or a result. */
type ModelSource = Blob | NamedRun;

async function modelFrom(source: ModelSource): Promise<Model> {
  return source instanceof Blob ? openModel(source) : modelOf(source);
}

export async function modelSummary(
  source: ModelSource,
): Promise<{ count: number; columns: (string | Message)[] }> {
  const { names, features } = await modelFrom(source);
  return {
    count: names.length,
    columns: shortList([...new Set(features.map(({ column }) => column))]),
  };
}

export interface Assigned {
  rows: number;
  names: string[];
  sizes: number[];
  notices: Message[];
  csv: Blob;
}

/** The pace of one half of a job. */
function half(pace: Pace, which: 0 | 1): Pace {
  return { ...pace, progress: (share) => pace.progress((which + share) / 2) };
}

/** `encoding` is tried if the file is not UTF-8. Nothing is kept on the shelf. */
export async function assign(
  { source, file: picked, encoding }: { source: ModelSource; file: File; encoding?: string },
  job: Job,
): Promise<Assigned> {
  const found = await modelFrom(source);
  const { names, missingMarkers } = found;
  const file = { name: picked.name, bytes: picked };
  const read = (as?: string): ReturnType<typeof readApart> =>
    readApart(
      { file, options: { missingMarkers, encoding: as }, extent: 'whole' },
      half(job.pace, 0),
    );
  const asUtf8 = await read();
  const retry = asUtf8.reading.undecodable && encoding && !encoding.startsWith('utf-');
  const { table, reading } = retry ? await read(encoding) : asUtf8;
  const assignment = await assignRows(found, table, job);
  const clustered = { table, source: { file, options: reading.options }, names, ...assignment };
  return {
    rows: table.rows,
    names,
    sizes: [...sizesOf({ k: names.length, labels: assignment.labels })],
    notices: table.notices.map((notice) =>
      notice.key === 'table.undecodable' ? message('export.assign.undecodable') : notice,
    ),
    csv: await rowsFile(clustered, 'csv', half(job.pace, 1)),
  };
}
