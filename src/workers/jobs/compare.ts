import { type Agreement, agreement, mismatches } from '../../metrics/agreement';
import { alignLabels, ariBetween } from '../../metrics/alignment';
import {
  type Identity,
  type NamedCluster,
  type Recognition,
  recognise,
} from '../../profiles/identity';
import { type LabelSummary, levelSlots, summarizeLabels } from '../../metrics/label-summary';
import { meansOf, sizesOf } from '../../metrics/partition';
import {
  type Anchor,
  centerAnchors,
  type ColumnPart,
  coreAnchors,
  partsByColumn,
} from '../../metrics/prediction';
import { clusterQuality, type Quality } from '../../metrics/quality';
import { clusterOf, isAnchor } from '../../methods/apply-rule';
import { methodOf } from '../../methods/settings';
import { type Frame, Mark, type Run, UNASSIGNED } from '../../methods/run';
import { rowOf } from '../../core/matrix';
import {
  type Click,
  meanRow,
  scaledPoint,
  type Typed,
  typedAt,
  typedOf,
  typicalOf,
} from '../../embeddings/new-point';
import type { Reduction } from '../../embeddings/reduction';
import type { Prepared } from '../../prepare/prepared';
import { cellOf } from '../../table/table';
import type { Job } from '../job';
import { urgently } from '../pool';
import { type ProjectedFrame, projectFrame } from '../project-frame';
import { datasets, type HeldData, type HeldRun, projections, runs, scaledRows } from '../handles';

const lastFrame = (run: Run, job: Job): Promise<Frame> =>
  urgently(() => run.frameAt(run.steps.length - 1, job));

type Cells = Map<string, number | string | null>;

/** What a column left blank takes. */
export async function typicalCells({ dataId }: { dataId: string }, job: Job): Promise<Cells> {
  const held = datasets.get(dataId);
  return typicalOf(held.prepared.features, await meanRow(scaledRows(held), job.pace));
}

export async function movePoint(
  request: { dataId: string; projectionId: string; typed: Typed; click: Click },
  job: Job,
): Promise<Typed> {
  const { typed, click } = request;
  const held = datasets.get(request.dataId);
  const { features } = held.prepared;
  const { straight, invert } = projections.get(request.projectionId);
  const mean = await meanRow(scaledRows(held), job.pace);
  if (straight) return typedAt(features, typed, mean, straight, click);
  if (!invert) return typed;
  return typedOf(features, invert(click.position, scaledPoint(features, typed, mean)));
}

/** Among the rows used; -1 for a table row that was left out. */
export function findRow({ dataId, tableRow }: { dataId: string; tableRow: number }): number {
  return datasets.get(dataId).prepared.tableRows.indexOf(tableRow);
}

export interface PredictRequest {
  runId: string;
  projectionId: string;
  /** One of the rows used, or a new point. */
  subject: number | Typed;
  /** The cluster whose distance is broken down by column. Null means the point's own, or the nearest. */
  against: number | null;
}

export interface Prediction {
  projectionId: string;
  /** Empty where the plot does not show the features, as on a map of rows clustered by others. */
  position: number[];
  cluster: number;
  /** Null for a new point. */
  row: { tableRow: number; border: boolean; cells: Cells } | null;
  /** Nearest first. */
  distances: { cluster: number; distance: number }[];
  against: number | null;
  /** A point joins only core points within a radius, and not just the nearest clustered row. */
  hasReach: boolean;
  parts: ColumnPart[];
}

const MOST_DISTANCES = 256;
const MOST_PARTS = 50;

function rowCells({ table, prepared }: HeldRun, tableRow: number): Cells {
  const columns = table.columns.filter((_, index) => prepared.roles[index].role === 'feature');
  return new Map(columns.map((column) => [column.name, cellOf(column, tableRow)]));
}

export async function predict(request: PredictRequest, job: Job): Promise<Prediction> {
  const { projectionId, subject } = request;
  const held = runs.get(request.runId);
  const { place, dims } = projections.get(projectionId);
  const { run, settings, reduction, scaledCenters } = held;
  const { matrix, features, tableRows } = held.prepared;
  const isRow = typeof subject === 'number';
  const scaled = isRow
    ? rowOf(scaledRows(held), subject)
    : scaledPoint(features, subject, await meanRow(scaledRows(held), job.pace));
  const point = isRow ? rowOf(matrix, subject) : (reduction?.reduce(scaled) ?? scaled);
  const cluster = isRow ? run.labels[subject] : clusterOf(run.rule, point);

  const neighbors = run.rule.kind === 'neighbors' ? run.rule : null;
  const isCore = (row: number): boolean => !neighbors || isAnchor(neighbors, row);
  const otherCore = (row: number): number =>
    row !== subject && isCore(row) ? run.labels[row] : -1;
  const anchors = neighbors
    ? await coreAnchors(point, matrix, otherCore, settings.metric, job.pace)
    : centerAnchors(point, { ...matrix, rows: run.k, values: run.centers }, settings.metric);
  const against =
    anchors.find((each) => each.cluster === (request.against ?? cluster)) ?? anchors.at(0);
  const scaledAnchor = ({ cluster, at }: Anchor): Float64Array =>
    neighbors
      ? (reduction?.restore(at) ?? at)
      : rowOf({ rows: run.k, dims, values: scaledCenters }, cluster);
  return {
    projectionId,
    position: place?.(scaled) ?? [],
    cluster,
    hasReach: neighbors?.radius !== undefined,
    row: isRow
      ? {
          tableRow: tableRows[subject],
          border: !isCore(subject),
          cells: rowCells(held, tableRows[subject]),
        }
      : null,
    distances: anchors
      .slice(0, MOST_DISTANCES)
      .map(({ cluster, distance }) => ({ cluster, distance })),
    against: against?.cluster ?? null,
    parts: against
      ? partsByColumn(features, scaled, scaledAnchor(against), settings.metric).slice(0, MOST_PARTS)
      : [],
  };
}

interface LabelRequest {
  runId: string;
  /** The palette slot of each cluster. */
  slots: number[];
}

const agreements = new WeakMap<Run, Agreement>();

function agreementOf({ run, prepared }: HeldRun): Agreement {
  if (!agreements.has(run)) agreements.set(run, agreement(run.labels, run.k, prepared.known!));
  return agreements.get(run)!;
}

export async function labelSummary(
  { runId, slots }: LabelRequest,
  job: Job,
): Promise<LabelSummary> {
  await job.pace.rest();
  const held = runs.get(runId);
  return summarizeLabels(agreementOf(held), held.prepared.known!, slots);
}

export interface Truth {
  labels: Int32Array;
  marks: Uint8Array;
  slots: number[];
  names: string[];
  wrong: number;
}

/** The known labels as a plot's colours, with the mismatches ringed. */
export async function truth({ runId, slots }: LabelRequest, job: Job): Promise<Truth> {
  await job.pace.rest();
  const held = runs.get(runId);
  const known = held.prepared.known!;
  const { match, rows, accuracy } = agreementOf(held);
  const wrong = mismatches(held.run.labels, known, match);
  return {
    labels: job.move(known.codes.map((code) => (code < 0 ? UNASSIGNED : code))),
    marks: job.move(wrong.map((flag) => (flag ? Mark.active : Mark.plain))),
    slots: levelSlots(match, slots, known.levels.length),
    names: known.levels,
    wrong: rows > 0 ? Math.round(rows * (1 - accuracy)) : 0,
  };
}

export async function maskOfMismatches(
  { runId }: { runId: string },
  job: Job,
): Promise<Uint8Array> {
  await job.pace.rest();
  const held = runs.get(runId);
  return job.move(mismatches(held.run.labels, held.prepared.known!, agreementOf(held).match));
}

const sameScaledSpace = (a: Prepared, b: Prepared): boolean =>
  a.tableRows.length === b.tableRows.length &&
  JSON.stringify(a.features) === JSON.stringify(b.features) &&
  a.tableRows.every((row, index) => row === b.tableRows[index]);

const sameReduction = (a?: Reduction, b?: Reduction): boolean =>
  a?.matrix.dims === b?.matrix.dims &&
  (a?.matrix.values.every((value, at) => value === b?.matrix.values[at]) ?? true);

/** A run's clusters on other columns or rows, where each centre can only be the mean of its rows. */
function carriedOver({ run, prepared, settings }: HeldRun, onto: HeldData): Frame {
  const labels = alignLabels(run.labels, prepared.tableRows, onto.prepared.tableRows);
  const { sizes, means } = meansOf(scaledRows(onto), { k: run.k, labels });
  const drawn = methodOf(settings.algo).traits.centers
    ? [...sizes.keys()].filter((each) => sizes[each] > 0)
    : [];
  const centers = Float64Array.from(drawn.flatMap((cluster) => [...rowOf(means, cluster)]));
  return {
    labels,
    centers,
    centerClusters: Int32Array.from(drawn),
    trails: [],
    cells: false,
    shapes: [],
  };
}

/** The end of the pinned run on the plot's present rows and axes, in colours that follow `beside`. */
export async function pinnedFrame(
  request: {
    runId: string;
    dataId: string;
    projectionId: string;
    beside: Identity[];
    names: NamedCluster[];
  },
  job: Job,
): Promise<Recognition & { frame: ProjectedFrame }> {
  await job.pace.rest();
  const pinned = runs.get(request.runId);
  const current = datasets.get(request.dataId);
  const { prepared } = current;
  const embedding = projections.get(request.projectionId);
  const isOwn = sameScaledSpace(pinned.prepared, prepared);
  const frame = isOwn ? await lastFrame(pinned.run, job) : carriedOver(pinned, current);
  const sizes = [...sizesOf({ k: pinned.run.k, labels: frame.labels })];
  const partition = { labels: job.move(frame.labels), sizes, tableRows: prepared.tableRows };
  return {
    ...recognise(partition, request.beside, request.names),
    frame: projectFrame(frame, embedding, isOwn ? pinned.reduction : undefined),
  };
}

export interface RunScores extends Pick<Quality, 'silhouette' | 'sampled' | 'sampleSize'> {
  /** Against the label column that is chosen now. */
  ari: number | null;
}

const qualities = new WeakMap<Run, Quality>();

export async function runScores(
  { runId, dataId }: { runId: string; dataId: string },
  job: Job,
): Promise<RunScores> {
  await job.pace.rest();
  const { run, prepared, settings } = runs.get(runId);
  const { known, tableRows } = datasets.get(dataId).prepared;
  const quality =
    qualities.get(run) ?? (await clusterQuality(prepared.matrix, run, settings, null, job));
  qualities.set(run, quality);
  const { silhouette, sampled, sampleSize } = quality;
  const codes = known && alignLabels(known.codes, tableRows, prepared.tableRows);
  const ari = codes && agreement(run.labels, run.k, { ...known, codes }).ari;
  return { silhouette, sampled, sampleSize, ari };
}

export async function runsAgree(
  ids: [pinned: string, current: string],
  job: Job,
): Promise<{ ari: number; rows: number; sameSpace: boolean }> {
  await job.pace.rest();
  const [pinned, current] = ids.map((id) => runs.get(id));
  const labels = alignLabels(
    pinned.run.labels,
    pinned.prepared.tableRows,
    current.prepared.tableRows,
  );
  return {
    ...ariBetween(current.run, { k: pinned.run.k, labels }),
    sameSpace:
      sameScaledSpace(pinned.prepared, current.prepared) &&
      sameReduction(pinned.reduction, current.reduction),
  };
}
