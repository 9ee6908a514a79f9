import type { Matrix } from '../../core/matrix';
import type { AxisLabel } from '../../embeddings/axis';
import { embed, umapEmbedding } from '../../embeddings/embed';
import { type Coordinate, coordinatesOf, type Embedding } from '../../embeddings/embedding';
import { layoutsFor } from '../../embeddings/layouts';
import { reduceRows } from '../../embeddings/reduction';
import type { Series } from '../../embeddings/series';
import type { Layout, LayoutSettings, ReduceSettings } from '../../embeddings/settings';
import { pictureOf, umapAxes } from '../../embeddings/umap/pictures';
import { datasets, projections } from '../handles';
import type { Job } from '../job';
import type { Pixels } from '../picture';
import { describeRow } from './data';

export interface ProjectionInfo extends Pick<
  Embedding,
  'layout' | 'axes' | 'coordinates' | 'straight' | 'unfolds' | 'outlines' | 'laidOut' | 'unplaced'
> {
  id: string;
  view: '2d' | '3d';
  /** The table's other layouts, and this one. */
  layouts: Layout[];
  /** For a table small enough to follow by hand. */
  pointNames?: string[];
  /** For a table whose rows are pixels. */
  pixels?: Pixels;
}

const MOST_NAMED_POINTS = 30;

/** The page keeps the coordinates, and the worker the rest. */
function handOver(
  { coordinates, outlines, ...kept }: Embedding,
  job: Pick<Job, 'move'>,
  id?: string,
): Omit<ProjectionInfo, 'view' | 'layouts'> {
  for (const { values } of coordinates) job.move(values);
  const { layout, axes, straight, unfolds, laidOut, unplaced } = kept;
  const described = { layout, axes, straight, unfolds, laidOut, unplaced };
  return { id: projections.put(kept, id), coordinates, outlines, ...described };
}

/** `dataId` is of rows that have not been reduced. */
export async function projectData(
  { dataId, settings }: { dataId: string; settings: LayoutSettings },
  job: Job,
): Promise<ProjectionInfo> {
  const { prepared } = datasets.get(dataId);
  const { embedding, count } = await embed(prepared, settings, job.pace);
  const { rows } = prepared.matrix;
  const pointNames =
    rows <= MOST_NAMED_POINTS && prepared.titleColumn !== null
      ? Array.from({ length: rows }, (_, row) => describeRow({ dataId, row }).title ?? '')
      : undefined;
  const { picture } = prepared.table;
  const pixels = picture && (await import('../picture')).pixelsOf(picture, prepared.tableRows);
  if (pixels)
    for (const own of [pixels.rgba, pixels.pixelOfRow, pixels.shades.labels]) job.move(own);
  return {
    ...handOver(embedding, job),
    view: count === 3 ? '3d' : '2d',
    layouts: layoutsFor(prepared, count),
    pointNames,
    pixels,
  };
}

export interface Unfolding {
  axes: AxisLabel[];
  coordinates: Coordinate[];
}

/** Pictures are sent this often, and less often for each so many rows that the page must draw. */
const PICTURE_EVERY_MS = 60;
const ROWS_PER_MS = 3000;

/** Works out the UMAP that a projection stands in for, which then takes its place and its id. */
export async function unfold(
  request: { dataId: string; projectionId: string; dims: 2 | 3; seed: number },
  job: Job<Unfolding>,
): Promise<Omit<ProjectionInfo, 'view' | 'layouts'>> {
  const { dataId, projectionId, dims, seed } = request;
  const { matrix } = datasets.get(dataId).prepared;
  let sentAt = -Infinity;
  const watch = (look: () => Matrix): void => {
    if (performance.now() - sentAt < PICTURE_EVERY_MS + matrix.rows / ROWS_PER_MS) return;
    job.partial({ axes: umapAxes(dims), coordinates: coordinatesOf(look()) });
    sentAt = performance.now();
  };
  const picture = await pictureOf(matrix, { dims, seed, watch }, job.pace);
  return handOver(umapEmbedding(picture), job, projectionId);
}

/** The lines of a plot whose rows have these labels. Null once the plot shows something else. */
export async function series(
  { projectionId, labels }: { projectionId: string; labels: Int32Array },
  job: Job,
): Promise<Series | null> {
  // Scrubbing queues many requests; let their cancellations in before starting.
  await job.pace.rest();
  return projections.get(projectionId).series?.(labels) ?? null;
}

export interface ReductionInfo {
  name: 'pca' | 'umap';
  dims: number;
  /** For PCA, the share of the variance that is kept. */
  variance: number | null;
}

/** Holds the same rows under a new id, in a smaller space. There must be a row. */
export async function reduceData(
  { dataId, settings }: { dataId: string; settings: ReduceSettings },
  job: Job,
): Promise<{ id: string; reduction: ReductionInfo }> {
  const held = datasets.get(dataId);
  const reduction = await reduceRows(held.prepared.matrix, settings, job.pace);
  const { name, matrix, variance } = reduction;
  const discrete = Array.from({ length: matrix.dims }, () => false);
  return {
    id: datasets.put({ ...held, prepared: { ...held.prepared, matrix, discrete }, reduction }),
    reduction: { name, dims: matrix.dims, variance },
  };
}
