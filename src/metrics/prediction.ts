import { distance, type Metric } from '../core/distance';
import { type Matrix, rowOf } from '../core/matrix';
import type { Pace } from '../core/pace';
import { inBlocks } from '../core/blocks';
import { cellsOf, featuresByColumn } from '../embeddings/new-point';
import type { Feature } from '../prepare/prepared';

/** What a point is measured against for one cluster: its centre, or its nearest core point. */
export interface Anchor {
  cluster: number;
  at: Float64Array;
  distance: number;
}

const nearestFirst = (anchors: Anchor[]): Anchor[] =>
  anchors.sort((a, b) => a.distance - b.distance || a.cluster - b.cluster);

export function centerAnchors(point: Float64Array, centers: Matrix, metric: Metric): Anchor[] {
  return nearestFirst(
    Array.from({ length: centers.rows }, (_, cluster) => {
      const at = rowOf(centers, cluster);
      return { cluster, at, distance: distance(point, at, metric) };
    }),
  );
}

/** `coreCluster` gives a core row's cluster, and a negative number for a row to pass over. */
export async function coreAnchors(
  point: Float64Array,
  matrix: Matrix,
  coreCluster: (row: number) => number,
  metric: Metric,
  pace: Pace,
): Promise<Anchor[]> {
  const anchors = new Map<number, Anchor>();
  await inBlocks(matrix.rows, 8 + matrix.dims, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      const cluster = coreCluster(row);
      if (cluster < 0) continue;
      const at = rowOf(matrix, row);
      const gap = distance(point, at, metric);
      if (gap < (anchors.get(cluster)?.distance ?? Infinity)) {
        anchors.set(cluster, { cluster, at, distance: gap });
      }
    }
  });
  return nearestFirst([...anchors.values()]);
}

/** Terms that add up to the distance, or for Euclidean distance to its square. */
function termsOf(a: Float64Array, b: Float64Array, metric: Metric): Float64Array {
  if (metric === 'manhattan') return a.map((value, j) => Math.abs(value - b[j]));
  if (metric === 'euclidean') return a.map((value, j) => (value - b[j]) ** 2);
  // Cosine distance is half the squared distance between the two directions.
  const [lengthA, lengthB] = [Math.hypot(...a), Math.hypot(...b)];
  return a.map((value, j) => (value / lengthA - b[j] / lengthB) ** 2 / 2);
}

export interface ColumnPart {
  column: string;
  /** In the data's units. */
  point: number | string;
  anchor: number | string;
  /** NaN when there is no distance to share out. */
  share: number;
}

/** How much of the distance each column accounts for, largest first. */
export function partsByColumn(
  features: Feature[],
  point: Float64Array,
  anchor: Float64Array,
  metric: Metric,
): ColumnPart[] {
  const terms = termsOf(point, anchor, metric);
  const total = terms.reduce((sum, term) => sum + term, 0);
  const [own, other] = [cellsOf(features, point), cellsOf(features, anchor)];
  return Array.from(featuresByColumn(features), ([column, indices]) => ({
    column,
    point: own.get(column)!,
    anchor: other.get(column)!,
    share: indices.reduce((sum, j) => sum + terms[j], 0) / total,
  })).sort((a, b) => b.share - a.share);
}
