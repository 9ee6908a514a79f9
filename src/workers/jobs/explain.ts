import { type NamedCluster, recognise } from '../../profiles/identity';
import { overlaps, restrict, sizesOf } from '../../metrics/partition';
import { colorsOf, type ColumnColors } from '../../profiles/column-colors';
import { type Distribution, distributionOf } from '../../profiles/distribution';
import { groupingOf } from '../../profiles/groups';
import { type Profile, profileClusters } from '../../profiles/profile';
import { listRows, type RowQuery } from '../../profiles/rows/listing';
import { standingIn } from '../../profiles/rows/standing';
import { type ClusterRule, type RuleFinder, ruleFinder } from '../../profiles/rules/rules';
import { type ScatterSample, scatterSample } from '../../profiles/scatter';
import type { Message } from '../../messages/message';
import type { SplitLevel } from '../../profiles/splits';
import { clusterQuality, type Quality } from '../../metrics/quality';
import { drawSample } from '../../metrics/sample';
import { type Stability, stability } from '../../metrics/stability';
import type { Flow } from '../../choose/sweep-result';
import { nearestCenters } from '../../methods/kmeans/nearest';
import { methodOf } from '../../methods/settings';
import { NOISE } from '../../methods/run';
import { Cancelled } from '../../core/problem';
import { Random } from '../../core/random';
import { shownCellOf } from '../../table/table';
import type { Job } from '../job';
import { datasets, type HeldRun, runs } from '../handles';

interface OfRun {
  runId: string;
}

/** What has been worked out for a run. It goes when the run does. */
interface Findings {
  profile?: Profile;
  rules?: { find: RuleFinder; found: Map<number, ClusterRule | null> };
  quality?: Quality;
  stability?: Stability;
  /** The table's latest order. */
  listing?: { id: number; rows: Int32Array };
}

const findings = new WeakMap<HeldRun, Findings>();
let listings = 0;

function open(runId: string): [HeldRun, Findings] {
  const held = runs.get(runId);
  const found = findings.get(held) ?? {};
  findings.set(held, found);
  return [held, found];
}

export async function profile({ runId }: OfRun, job: Job): Promise<Profile> {
  const [held, found] = open(runId);
  return (found.profile ??= await profileClusters(held, job.pace));
}

/** One for each of `clusters`, which must be among the profile's groups. */
export async function rules(
  { runId, clusters }: OfRun & { clusters: number[] },
  job: Job,
): Promise<(ClusterRule | null)[]> {
  const described = await profile({ runId }, job);
  const [held, known] = open(runId);
  const { find, found } = (known.rules ??= { find: ruleFinder(held, described), found: new Map() });
  for (const cluster of clusters) {
    if (!found.has(cluster)) found.set(cluster, await find(cluster, job.pace));
  }
  return clusters.map((cluster) => found.get(cluster) ?? null);
}

export async function scatter({ runId }: OfRun, job: Job): Promise<ScatterSample> {
  return scatterSample(runs.get(runId), await profile({ runId }, job));
}

export function distribution(
  { runId, column }: OfRun & { column: string },
  job: Job,
): Promise<Distribution> {
  const held = runs.get(runId);
  const found = held.table.columns.find(({ name }) => name === column);
  if (found?.type !== 'number') throw new Cancelled();
  return distributionOf(found.values, groupingOf(held), job.pace);
}

export async function quality({ runId }: OfRun, job: Job): Promise<Quality> {
  const [{ prepared, run, settings }, found] = open(runId);
  return (found.quality ??= await clusterQuality(prepared.matrix, run, settings, null, job));
}

export async function resample({ runId }: OfRun, job: Job): Promise<Stability> {
  const [{ prepared, run, settings }, found] = open(runId);
  const method = await methodOf(settings.algo).fit();
  return (found.stability ??= await stability(prepared.matrix, run, settings, method, job));
}

/** For each cluster, its index among the named clusters, or -1. */
export function matchNames({ runId, named }: OfRun & { named: NamedCluster[] }): number[] {
  const { run, prepared } = runs.get(runId);
  return recognise({ ...run, tableRows: prepared.tableRows }, [], named).named;
}

export function maskOfCluster(
  { runId, cluster }: OfRun & { cluster: number },
  job: Job,
): Uint8Array {
  const { labels } = runs.get(runId).run;
  const mask = new Uint8Array(labels.length);
  for (let row = 0; row < labels.length; row++) if (labels[row] === cluster) mask[row] = 1;
  return job.move(mask);
}

/** The selected rows of noise, then of each cluster. */
export function countByCluster({ runId, mask }: OfRun & { mask: Uint8Array }): number[] {
  const { k, labels } = runs.get(runId).run;
  const counts = new Int32Array(k - NOISE);
  for (let row = 0; row < labels.length; row++) counts[labels[row] - NOISE] += mask[row];
  return [...counts];
}

export interface Listing extends OfRun {
  id: number;
  count: number;
  /** About the matches of its search that were not clustered. */
  leftOut: Message | null;
  /** The place in the table of the column that names rows, or -1. */
  titleColumn: number;
}

export async function list({ runId, ...query }: OfRun & RowQuery, job: Job): Promise<Listing> {
  // Typing queues many requests; let their cancellations in before starting.
  await job.pace.rest();
  const [held, found] = open(runId);
  const { rows, leftOut } = await listRows(held, query, job.pace);
  found.listing = { id: listings++, rows };
  const titleColumn = held.table.columns.findIndex(
    ({ name }) => name === held.prepared.titleColumn,
  );
  return { runId, id: found.listing.id, count: rows.length, leftOut, titleColumn };
}

function rowsOf({ runId, id }: Listing): Int32Array {
  const [, { listing }] = open(runId);
  if (listing?.id !== id) throw new Cancelled();
  return listing.rows;
}

export interface ListedRow {
  /** Among the rows used, as labels and plots count. */
  row: number;
  /** In the table, from 0. */
  tableRow: number;
  title: number | string | null;
  cluster: number;
  distance: number;
  margin: number;
  next: number | null;
  cells: (number | string | null)[];
}

type Span = [from: number, to: number];

export function listedRows(request: {
  listing: Listing;
  places: Span;
  columns: Span;
}): ListedRow[] {
  const held = runs.get(request.listing.runId);
  const standing = standingIn(held);
  const columns = held.table.columns.slice(...request.columns);
  const titles = held.table.columns[request.listing.titleColumn];
  return Array.from(rowsOf(request.listing).subarray(...request.places), (row) => {
    const tableRow = held.prepared.tableRows[row];
    return {
      row,
      tableRow,
      title: titles ? shownCellOf(titles, tableRow) : null,
      cluster: held.run.labels[row],
      distance: standing.distanceOf(row),
      ...standing.rivalOf(row),
      cells: columns.map((column) => shownCellOf(column, tableRow)),
    };
  });
}

/** -1 for a row that is not listed. */
export function placeOfRow({ listing, row }: { listing: Listing; row: number }): number {
  return rowsOf(listing).indexOf(row);
}

export function rowAtPlace({ listing, place }: { listing: Listing; place: number }): number {
  return rowsOf(listing)[place];
}

export function maskOfListing(listing: Listing, job: Job): Uint8Array {
  const mask = new Uint8Array(runs.get(listing.runId).run.labels.length);
  for (const row of rowsOf(listing)) mask[row] = 1;
  return job.move(mask);
}

export async function colors(
  { dataId, column }: { dataId: string; column: number },
  job: Job,
): Promise<ColumnColors> {
  const { table, prepared } = datasets.get(dataId);
  const { key, paint } = await colorsOf(table.columns[column], prepared, job.pace);
  job.move(paint.type === 'scale' ? paint.values : paint.labels);
  return { key, paint };
}

/** The sweep's clusterings with the run in place of that of its own k, all on one sample of rows. */
export async function splitLevels(
  { runId, flows, sampleSize }: OfRun & { flows: Flow[]; sampleSize: number },
  job: Job,
): Promise<SplitLevel[]> {
  const { prepared, run, settings } = runs.get(runId);
  const sample = drawSample(prepared.matrix, sampleSize, new Random(settings.seed));
  const shown = restrict(run, sample.rows);
  const partitionOf = async ({ k, centers }: Flow): Promise<typeof shown> => ({
    k,
    labels: await nearestCenters(sample.matrix, centers, 'euclidean', job),
  });
  const before = flows.filter(({ k }) => k < run.k);
  const [next, ...after] = flows.filter(({ k }) => k > run.k);
  const links = before.length > 0 ? overlaps(await partitionOf(before.at(-1)!), shown) : [];
  const levels = [...before, { k: run.k, sizes: [...sizesOf(shown)], links }];
  if (next) levels.push({ ...next, links: overlaps(shown, await partitionOf(next)) }, ...after);
  return levels.map(({ k, sizes, links }) => ({ k, sizes, links }));
}
