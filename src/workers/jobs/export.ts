import type { Sweep } from '../../choose/sweep-result';
import { stage } from '../../core/pace';
import { assignRows } from '../../export/assign';
import { type Centers, centersCsv, centersOf } from '../../export/centers-csv';
import type { NamedFile } from '../../export/file-names';
import { sourcesOf } from '../../export/inputs';
import {
  buildModel,
  type CompactModel,
  fileTable,
  isCompact,
  type Model,
  neededColumns,
  readOptionsOf,
} from '../../export/model';
import { modelFile, openModel } from '../../export/model-file';
import { pythonFiles } from '../../export/python/files';
import { type Evaluation, evaluationPart, reportJson } from '../../export/report';
import { type ClusteredRows, rowsFile, type RowsFormat } from '../../export/rows';
import { conversionsNeeded } from '../../export/sql/conversions';
import type { SqlDialect } from '../../export/sql/dialects';
import { sqlQuery } from '../../export/sql/query';
import { Problem } from '../../core/problem';
import { sizesOf } from '../../metrics/partition';
import { columnFinder, shortList } from '../../prepare/columns';
import type { ReadOptions } from '../../table/source';
import { type Message } from '../../messages/message';
import '../../methods/texts';
import { type Language, loadTranslator } from '../../messages/translator';
import type { Job } from '../job';
import { readApart } from '../read-apart';
import { datasets, projections, runs } from '../handles';

export { gifPart } from '../../export/gif';

export interface ExportRequest {
  dataId: string;
  /** Null for a table with no feature. */
  projectionId: string | null;
  runId: string | null;
  link: string;
  sweep: Sweep | null;
  /** One per cluster. */
  names: string[];
  language: Language;
}

export async function report(request: ExportRequest): Promise<Blob> {
  const { dataId, projectionId, runId, language, ...rest } = request;
  const embedding = projectionId === null ? null : projections.get(projectionId);
  const parts = {
    ...rest,
    embedding,
    ...datasets.get(dataId),
    fit: runId === null ? null : runs.get(runId),
  };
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
  { runId, names, format }: NamedRun & { format: RowsFormat },
  job: Job,
): Promise<Blob> {
  const { table, source, prepared, run } = runs.get(runId);
  const { labels, strengths, rule } = run;
  const certainty: ClusteredRows['certainty'] = strengths && {
    name: rule.kind === 'gaussians' ? 'probability' : 'strength',
    values: strengths,
  };
  const { tableRows } = prepared;
  return rowsFile({ table, source, tableRows, labels, certainty, names }, format, job.pace);
}

function modelOf({ runId, names }: NamedRun): Model {
  return buildModel({ ...runs.get(runId), names });
}

function compactModelOf(named: NamedRun): CompactModel {
  const found = modelOf(named);
  if (!isCompact(found)) throw new Problem('export.needsRows');
  return found;
}

function centersIn(runId: string): Centers {
  const { prepared, run, scaledCenters } = runs.get(runId);
  const dims = prepared.features.length;
  const scaled = run.sizes.map((_, c) => scaledCenters.subarray(c * dims, (c + 1) * dims));
  return centersOf(prepared.features, scaled);
}

export function centers({ runId, names }: NamedRun): Blob {
  return centersCsv(centersIn(runId), names, runs.get(runId).run.sizes);
}

export function model(named: NamedRun): Blob {
  return modelFile(compactModelOf(named));
}

export function python(named: NamedRun, job: Job): Promise<NamedFile[]> {
  const { table, source, prepared, settings, run } = runs.get(named.runId);
  const { matrix, resolved } = prepared;
  const parts = { table, source, matrix, omit: resolved.omit, settings, outcome: run };
  return pythonFiles({ ...parts, model: modelOf(named) }, job.pace);
}

export function evaluation({ runId }: NamedRun): Evaluation | undefined {
  const { run, prepared } = runs.get(runId);
  return evaluationPart(run, prepared);
}

const SQL_CHARACTERS_SHOWN = 20_000;

export function sql(request: NamedRun & { dialect: SqlDialect; table: string }): {
  file: Blob;
  start: string;
  shortened: boolean;
  warnings: Message[];
} {
  const columns = runs.get(request.runId).table.columns.map(({ name }) => name);
  const { text, warnings } = sqlQuery(
    compactModelOf(request),
    request.dialect,
    columns,
    request.table,
  );
  return {
    file: new Blob([text], { type: 'application/sql' }),
    start: text.slice(0, SQL_CHARACTERS_SHOWN),
    shortened: text.length > SQL_CHARACTERS_SHOWN,
    warnings,
  };
}

/** It reads the file again, so it is asked once for all dialects. */
export async function sqlConversions(runId: string, job: Job): Promise<Message[]> {
  const { table, source } = runs.get(runId);
  const sources = sourcesOf(modelOf({ runId, names: [] }));
  return source ? conversionsNeeded(sources, fileTable(table), source, job.pace) : [];
}

/** A saved model, or a result. */
type ModelSource = Blob | NamedRun;

async function modelFrom(source: ModelSource): Promise<Model> {
  return source instanceof Blob ? openModel(source) : modelOf(source);
}

export interface ModelSummary {
  count: number;
  columns: (string | Message)[];
  kind: Model['rule']['kind'];
}

export async function modelSummary(source: ModelSource): Promise<ModelSummary> {
  const found = await modelFrom(source);
  const columns = shortList(neededColumns(found));
  return { count: found.names.length, columns, kind: found.rule.kind };
}

export interface Assigned {
  rows: number;
  /** The rows that have the values that the model needs. Those in no cluster are noise. */
  used: number;
  names: string[];
  sizes: number[];
  notices: Message[];
  /** The decimal mark under which the model's first number column was read. */
  decimal: ReadOptions['decimal'];
  csv: Blob;
}

/** The worker keeps nothing of the file. */
export async function assign(
  request: { source: ModelSource; file: File; options: ReadOptions },
  job: Job,
): Promise<Assigned> {
  const found = await modelFrom(request.source);
  const { names } = found;
  const file = { name: request.file.name, bytes: request.file };
  const options = readOptionsOf(found, request.options);
  const read = await readApart({ file, options, extent: 'whole' }, stage(job.pace, 0, 0.4));
  const assigning = { pool: job.pool, pace: stage(job.pace, 0.4, 0.6) };
  const assignment = await assignRows(found, read.table, assigning);
  const { table, labels } = assignment;
  const first = columnFinder(read.table)(found.notations[0]?.[0] ?? '');
  const clustered = { ...assignment, source: { file, reading: read.reading }, names };
  return {
    rows: table.rows,
    used: labels.length,
    names,
    sizes: [...sizesOf({ k: names.length, labels })],
    notices: table.notices,
    decimal: first?.type === 'number' ? first.notation?.decimal : undefined,
    csv: await rowsFile(clustered, 'csv', stage(job.pace, 0.6, 1)),
  };
}
