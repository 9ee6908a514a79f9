import { type Agreement, agreement } from '../metrics/agreement';
import type { Sweep } from '../choose/sweep-result';
import { rowOf } from '../core/matrix';
import type { Embedding } from '../embeddings/embedding';
import type { Outcome } from '../methods/run';
import type { FitSettings } from '../methods/settings';
import { advise } from '../prepare/advice';
import type { Prepared } from '../prepare/prepared';
import { summarise } from '../prepare/summary';
import { centerOf } from '../prepare/transform';
import type { Translate } from '../messages/message';
import type { Table } from '../table/table';

interface Fit {
  run: Outcome;
  scaledCenters: Float64Array;
  settings: FitSettings;
  ms: number;
}

export interface ReportParts {
  link: string;
  table: Table;
  prepared: Prepared;
  embedding: Pick<Embedding, 'layout' | 'umap'> | null;
  fit: Fit | null;
  /** Null for generated data, which gets no advice. */
  source: object | null;
  sweep: Sweep | null;
  /** One per cluster. */
  names: string[];
}

function dataPart({ table, prepared }: ReportParts): object {
  return {
    name: table.name,
    rows: table.rows,
    rowsUsed: prepared.matrix.rows,
    columns: table.columns.map((column, index) => {
      const { name, type, missing, mean } = summarise(column);
      return { name, type, role: prepared.roles[index].role, missing, mean };
    }),
  };
}

function resultPart(
  { table, prepared, names }: ReportParts,
  { run, scaledCenters, settings, ms }: Fit,
): object {
  const { features, tableRows } = prepared;
  const labels = Array.from<number | null>({ length: table.rows }).fill(null);
  tableRows.forEach((tableRow, row) => (labels[tableRow] = run.labels[row]));
  const centers = run.sizes.map((_, cluster) =>
    centerOf(features, scaledCenters.subarray(cluster * features.length)).flatMap(
      ({ feature, value }) => (feature.type === 'level' ? [] : value),
    ),
  );
  const { k, sizes, sse, iterations, logLikelihood } = run;
  return {
    algo: settings.algo,
    k,
    centers,
    sizes,
    names,
    labels,
    sse,
    iterations,
    logLikelihood,
    ms,
  };
}

function chooseKPart(sweep: Sweep): object {
  const { flows: _flows, progress: _progress, verdict, ...curves } = sweep;
  return {
    ...curves,
    method: verdict?.method.algo,
    structure: verdict?.structure,
    segmentations: verdict?.segmentations,
    recommended: verdict?.recommended,
    confidence: verdict?.confidence,
    runnerUp: verdict?.runnerUp,
  };
}

function layoutPart({ embedding }: ReportParts): object | null {
  if (!embedding) return null;
  const { layout: name, umap } = embedding;
  if (!umap) return { name };
  const { picture, ms } = umap;
  const coordinates = Array.from({ length: picture.rows }, (_, row) => [...rowOf(picture, row)]);
  return { name, ms, coordinates };
}

export type Evaluation = Pick<Agreement, 'accuracy' | 'ari' | 'nmi'>;

export function evaluationPart(run: Outcome, { known }: Prepared): Evaluation | undefined {
  if (!known) return undefined;
  const { accuracy, ari, nmi } = agreement(run.labels, run.k, known);
  return { accuracy, ari, nmi };
}

/** The report of docs/links.md. Parts that do not apply are left out. */
export function reportJson(parts: ReportParts, t: Translate): string {
  const { link, table, source, prepared, fit, sweep } = parts;
  const notices = [...table.notices, ...prepared.notices, ...(fit?.run.notices ?? [])];
  if (fit?.run.suggestion) notices.push(fit.run.suggestion.text);
  if (source) notices.push(...advise(table, prepared, fit?.run ?? null).map(({ text }) => text));
  return JSON.stringify({
    format: 1,
    link,
    data: dataPart(parts),
    result: fit ? resultPart(parts, fit) : undefined,
    chooseK: sweep ? chooseKPart(sweep) : undefined,
    layout: layoutPart(parts),
    evaluation: fit ? evaluationPart(fit.run, prepared) : undefined,
    notices: notices.map((notice) => t(notice)),
  });
}
