import { inBlocksOf, blockSize } from '../core/blocks';
import { distance } from '../core/distance';
import { type Matrix, rowOf, takeRows } from '../core/matrix';
import { type Pace, stage } from '../core/pace';
import type { JobContext } from '../core/pool';
import { spaceOf } from '../spatial/space';
import { Tree } from '../spatial/tree';
import { nearestTo } from './kmeans/geometry';
import type { Gaussian, NeighborsRule, Rule, SplitsRule } from './rule';
import { NOISE } from './run';
import { assignRows } from './shared/assign';

export interface Assigned {
  labels: Int32Array;
  /** For Gaussians, each row's probability of belonging to its cluster. */
  probabilities?: Float64Array;
}

function descender({ splits, metric }: SplitsRule): (point: Float64Array) => number {
  const dividers = splits.map((sides) => Float64Array.from(sides.flatMap(({ center }) => center)));
  return (point) => {
    for (let at = 0; at < splits.length;) {
      const side = splits[at][nearestTo(point, dividers[at], metric)];
      if ('cluster' in side) return side.cluster;
      at = side.split;
    }
    return 0;
  };
}

/** The logarithm of the weighted density at the mean, less a constant that all Gaussians share. */
export function logPeak({ weight, whitening }: Gaussian): number {
  return whitening.reduce((sum, row) => sum + Math.log(row[row.length - 1]), Math.log(weight));
}

export function squaredMahalanobis({ mean, whitening }: Gaussian, point: Float64Array): number {
  let sum = 0;
  for (let j = 0; j < mean.length; j++) {
    const row = whitening[j];
    let whitened = 0;
    for (let i = 0, at = j + 1 - row.length; at <= j; i++, at++) {
      whitened += row[i] * (point[at] - mean[at]);
    }
    sum += whitened * whitened;
  }
  return sum;
}

/** Gives each Gaussian's probability of having made a point. */
export function membershipsOf(gaussians: Gaussian[]): (point: Float64Array) => number[] {
  const peaks = gaussians.map(logPeak);
  return (point) => {
    const logs = gaussians.map((each, c) => peaks[c] - squaredMahalanobis(each, point) / 2);
    const most = Math.max(...logs);
    const shares = logs.map((log) => Math.exp(log - most));
    const total = shares.reduce((sum, share) => sum + share);
    return shares.map((share) => share / total);
  };
}

function indexOfMost(values: number[]): number {
  return values.indexOf(Math.max(...values));
}

export function isAnchor({ anchors, labels }: NeighborsRule, row: number): boolean {
  return anchors ? anchors[row] === 1 : labels[row] !== NOISE;
}

function coincide(a: Float64Array, b: Float64Array): boolean {
  return a.every((value, j) => value === b[j]);
}

function scanNeighbors(rule: NeighborsRule, point: Float64Array): number {
  const { rows, labels, metric, radius = Infinity } = rule;
  let [cluster, least] = [NOISE, Infinity];
  for (let row = 0; row < rows.rows; row++) {
    const other = rowOf(rows, row);
    if (coincide(point, other)) return labels[row];
    const gap = isAnchor(rule, row) ? distance(point, other, metric) : Infinity;
    if (gap < least) [cluster, least] = [labels[row], gap];
  }
  return least <= radius ? cluster : NOISE;
}

/** The cluster of one point, or `NOISE`. `applyRule` is faster for many. */
export function clusterOf(rule: Rule, point: Float64Array): number {
  switch (rule.kind) {
    case 'centers':
      return nearestTo(point, Float64Array.from(rule.centers.flat()), rule.metric);
    case 'splits':
      return descender(rule)(point);
    case 'gaussians':
      return indexOfMost(membershipsOf(rule.gaussians)(point));
    case 'neighbors':
      return scanNeighbors(rule, point);
  }
}

async function searchNeighbors(rule: NeighborsRule, matrix: Matrix, pace: Pace): Promise<Assigned> {
  const { rows, metric, radius = Infinity } = rule;
  const quiet = stage(pace, 0);
  /** Finds the nearest of those rows that are anchors, or of those that are not. */
  const finderOf = async (anchors: boolean): Promise<((point: Float64Array) => number) | null> => {
    const chosen = rule.labels.map((_, row) => row).filter((r) => isAnchor(rule, r) === anchors);
    if (chosen.length === 0) return null;
    const tree = await Tree.build(await spaceOf(takeRows(rows, chosen), metric, quiet), quiet);
    return (point) => {
      tree.aimAt(point);
      return chosen[tree.nearest()];
    };
  };
  const [nearestAnchor, nearestOther] = [await finderOf(true), await finderOf(false)];
  const labelOf = (point: Float64Array): number => {
    const other = nearestOther?.(point);
    if (other !== undefined && coincide(point, rowOf(rows, other))) return rule.labels[other];
    const anchor = nearestAnchor?.(point);
    if (anchor === undefined) return NOISE;
    const at = rowOf(rows, anchor);
    return coincide(point, at) || distance(point, at, metric) <= radius
      ? rule.labels[anchor]
      : NOISE;
  };
  return labelEach(matrix, (rows.rows * rows.dims) / 8, pace, labelOf);
}

/** `work` is how many values one row may touch. */
async function labelEach(
  matrix: Matrix,
  work: number,
  pace: Pace,
  labelOf: (point: Float64Array, row: number) => number,
): Promise<Assigned> {
  const labels = new Int32Array(matrix.rows);
  await inBlocksOf(blockSize(work), matrix.rows, pace, (from, to) => {
    for (let row = from; row < to; row++) labels[row] = labelOf(rowOf(matrix, row), row);
  });
  return { labels };
}

/** The cluster of each row of a matrix in the space that was clustered. */
export async function applyRule(
  rule: Rule,
  matrix: Matrix,
  context: JobContext,
): Promise<Assigned> {
  const { pace } = context;
  switch (rule.kind) {
    case 'centers': {
      const centers = Float64Array.from(rule.centers.flat());
      return { labels: await assignRows(matrix, centers, rule.metric, context) };
    }
    case 'splits':
      return labelEach(matrix, 2 * matrix.dims * rule.splits.length, pace, descender(rule));
    case 'gaussians': {
      const memberships = membershipsOf(rule.gaussians);
      const probabilities = new Float64Array(matrix.rows);
      const work = rule.gaussians.length * matrix.dims ** 2;
      const { labels } = await labelEach(matrix, work, pace, (point, row) => {
        const shares = memberships(point);
        probabilities[row] = Math.max(...shares);
        return indexOfMost(shares);
      });
      return { labels, probabilities };
    }
    case 'neighbors':
      return searchNeighbors(rule, matrix, pace);
  }
}
