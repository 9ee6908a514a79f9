import { NOISE } from '../methods/run';
import type { KnownLabels } from '../prepare/prepared';
import { type Cell, matchClusters } from './agreement-matching';
import type { Partition } from './partition';

/** The most levels, and the most clusters, that a confusion matrix lists. */
const MAX_SIDE = 256;

export interface Confusion {
  /** The level of each line, ascending. */
  levels: number[];
  /** The cluster of each column: matched ones in their levels' order, the others, then `NOISE`. */
  clusters: number[];
  /** Rows, as `counts[line][column]`. */
  counts: number[][];
  /** False when only the largest levels or clusters are listed. */
  complete: boolean;
}

/** Every figure leaves out the rows whose label is missing. */
export interface Agreement {
  /** Rows compared. With none, the scores are NaN. */
  rows: number;
  /** Noise and unmatched clusters count as wrong. */
  accuracy: number;
  /** With cluster i taken as level i. */
  accuracyBefore: number;
  /** Adjusted Rand index, with noise as a group of its own. */
  ari: number;
  /** Mutual information over the mean of the two entropies, with noise as a group of its own. */
  nmi: number;
  /** The level of each cluster, or -1. */
  match: Int32Array;
  /** False when the table was too large to search in full: `accuracy` is then a lower bound. */
  optimal: boolean;
  /** Per level: the rows that have it, and the rows given it before and after matching. */
  counts: { known: number[]; before: number[]; after: number[] };
  confusion: Confusion;
}

/** Noise is tallied as cluster `k`. */
interface Tally {
  cells: Cell[];
  clusterSizes: number[];
  levelSizes: number[];
}

function tally(
  labels: Int32Array,
  k: number,
  { codes, levels }: Pick<KnownLabels, 'codes' | 'levels'>,
): Tally {
  const clusterSizes = Array.from({ length: k + 1 }, () => 0);
  const levelSizes = levels.map(() => 0);
  const cells = new Map<number, Cell>();
  for (let row = 0; row < labels.length; row++) {
    const level = codes[row];
    if (level < 0) continue;
    const cluster = labels[row] < 0 ? k : labels[row];
    clusterSizes[cluster]++;
    levelSizes[level]++;
    const key = cluster * levels.length + level;
    const cell = cells.get(key);
    if (cell) cell.count++;
    else cells.set(key, { cluster, level, count: 1 });
  }
  return { cells: [...cells.values()], clusterSizes, levelSizes };
}

function total<Item>(items: Item[], term: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + term(item), 0);
}

function adjustedRand({ cells, clusterSizes, levelSizes }: Tally, rows: number): number {
  const pairs = (size: number): number => (size * (size - 1)) / 2;
  const both = total(cells, (cell) => pairs(cell.count));
  const clusterOnly = total(clusterSizes, pairs) - both;
  const levelOnly = total(levelSizes, pairs) - both;
  if (clusterOnly === 0 && levelOnly === 0) return 1;
  const neither = pairs(rows) - both - clusterOnly - levelOnly;
  return (
    (2 * (both * neither - clusterOnly * levelOnly)) /
    ((both + levelOnly) * (levelOnly + neither) + (both + clusterOnly) * (clusterOnly + neither))
  );
}

/** The adjusted Rand index of two partitions of the same rows. The second's noise is left out. */
export function adjustedRandOf(first: Partition, second: Partition): number {
  const known = { codes: second.labels, levels: Array<string>(second.k).fill('') };
  const counts = tally(first.labels, first.k, known);
  return adjustedRand(
    counts,
    total(counts.levelSizes, (size) => size),
  );
}

function normalizedInformation({ cells, clusterSizes, levelSizes }: Tally, rows: number): number {
  const entropy = (size: number): number => (size === 0 ? 0 : size * Math.log(rows / size));
  const separate = total(clusterSizes, entropy) + total(levelSizes, entropy);
  if (separate === 0) return 1;
  const shared = separate - total(cells, (cell) => entropy(cell.count));
  return Math.min(1, Math.max(0, (2 * shared) / separate));
}

function largest(sizes: number[]): number[] {
  return [...sizes.keys()]
    .sort((a, b) => sizes[b] - sizes[a])
    .slice(0, MAX_SIDE)
    .sort((a, b) => a - b);
}

function confusionOf({ cells, clusterSizes, levelSizes }: Tally, match: Int32Array): Confusion {
  const k = match.length;
  const place = (cluster: number): number =>
    match[cluster] < 0 ? levelSizes.length : match[cluster];
  const levels = largest(levelSizes);
  const clusters = largest(clusterSizes.slice(0, k)).sort((a, b) => place(a) - place(b));
  if (clusterSizes[k] > 0) clusters.push(k);
  const columnOf = new Map(clusters.map((cluster, column) => [cluster, column]));
  const lines = new Map(levels.map((level) => [level, clusters.map(() => 0)]));
  for (const { cluster, level, count } of cells) {
    const line = lines.get(level);
    const column = columnOf.get(cluster);
    if (line && column !== undefined) line[column] = count;
  }
  return {
    levels,
    clusters: clusters.map((cluster) => (cluster === k ? NOISE : cluster)),
    counts: [...lines.values()],
    complete: Math.max(k, levelSizes.length) <= MAX_SIDE,
  };
}

/** How well `k` clusters agree with labels known beforehand. */
export function agreement(labels: Int32Array, k: number, known: KnownLabels): Agreement {
  const table = tally(labels, k, known);
  const { clusterSizes, levelSizes } = table;
  const rows = total(levelSizes, (size) => size);
  const clustered = table.cells.filter((cell) => cell.cluster < k);
  const { match, optimal } = matchClusters(clustered, k, levelSizes.length);
  const shareRight = (levelOf: (cluster: number) => number): number =>
    total(clustered, (cell) => (levelOf(cell.cluster) === cell.level ? cell.count : 0)) / rows;
  const after = levelSizes.map(() => 0);
  match.forEach((level, cluster) => {
    if (level >= 0) after[level] = clusterSizes[cluster];
  });
  return {
    rows,
    accuracy: shareRight((cluster) => match[cluster]),
    accuracyBefore: shareRight((cluster) => cluster),
    ari: rows > 0 ? adjustedRand(table, rows) : NaN,
    nmi: rows > 0 ? normalizedInformation(table, rows) : NaN,
    match,
    optimal,
    counts: {
      known: levelSizes,
      before: levelSizes.map((_, level) => (level < k ? clusterSizes[level] : 0)),
      after,
    },
    confusion: confusionOf(table, match),
  };
}

/** 1 for each row that has a label and is not in the cluster matched to it. */
export function mismatches(labels: Int32Array, known: KnownLabels, match: Int32Array): Uint8Array {
  const wrong = new Uint8Array(labels.length);
  for (let row = 0; row < labels.length; row++) {
    const level = known.codes[row];
    if (level >= 0 && (labels[row] < 0 || match[labels[row]] !== level)) wrong[row] = 1;
  }
  return wrong;
}
