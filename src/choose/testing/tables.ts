import { distance } from '../../core/distance';
import type { Matrix } from '../../core/matrix';
import { Random } from '../../core/random';
import { generate } from '../../datasets/generate';

export type Points = number[][];

export const times = <T>(length: number, make: (i: number) => T): T[] =>
  Array.from({ length }, (_none, i) => make(i));

export function matrixOf(points: Points): Matrix {
  return { rows: points.length, dims: points[0].length, values: Float64Array.from(points.flat()) };
}

export function standardized(points: Points): Points {
  const mean = (values: number[]) => values.reduce((sum, x) => sum + x, 0) / values.length;
  const means = points[0].map((_x, j) => mean(points.map((point) => point[j])));
  const spreads = means.map((m, j) => Math.sqrt(mean(points.map((point) => (point[j] - m) ** 2))));
  return points.map((point) => point.map((x, j) => (x - means[j]) / (spreads[j] || 1)));
}

/** One of the app's own generated data sets. */
export function generated(name: Parameters<typeof generate>[0], settings = {}): Points {
  const defaults = { n: 600, d: 2, centers: 5, std: 1, dataSeed: 7, points: [] };
  const table = generate(name, { ...defaults, ...settings });
  const columns = table.columns.filter((column) => column.type === 'number');
  return times(table.rows, (i) => columns.map((column) => column.values[i]));
}

/** Rows around each centre, with a standard deviation of 1. */
export function blobsAt(centers: Points, rowsEach: number, random: Random): Points {
  return centers.flatMap((center) => times(rowsEach, () => center.map((x) => x + random.normal())));
}

export function gridOf(across: number, down: number, spacing: number): Points {
  return times(across * down, (i) => [(i % across) * spacing, Math.floor(i / across) * spacing]);
}

const between = (random: Random, low: number, high: number) =>
  low + (high - low) * random.uniform();
const wholeBetween = (random: Random, low: number, high: number) =>
  low + random.below(high - low + 1);

/** Draws from a Gaussian that is `stretch` times longer in one random direction. */
function stretchedGaussian(random: Random, center: number[], stretch: number) {
  const direction = center.map(() => random.normal());
  const length = Math.hypot(...direction);
  return () => {
    const along = (Math.sqrt(stretch ** 2 - 1) * random.normal()) / length;
    return center.map((x, j) => x + random.normal() + along * direction[j]);
  };
}

/** Random centres at least `least` apart, in a box that grows until they fit. */
function centersApart(random: Random, k: number, dims: number, least: number): Points {
  const centers: Points = [];
  for (
    let side = least * k ** (1 / dims) * between(random, 1, 2);
    centers.length < k;
    side *= 1.002
  ) {
    const next = times(dims, () => side * random.uniform());
    if (centers.every((center) => distance(center, next, 'euclidean') >= least)) centers.push(next);
  }
  return centers;
}

function clusters(random: Random, rows: number, centers: Points, unequal = 1, stretch = 1) {
  const weights = centers.map(() => unequal ** random.uniform());
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const points = centers.flatMap((center, c) =>
    times(
      Math.max(6, Math.round((rows * weights[c]) / total)),
      stretchedGaussian(random, center, stretch),
    ),
  );
  return { k: centers.length, points };
}

const someDims = (random: Random) => [2, 2, 2, 3, 3, 4, 5, 8, 10][random.below(9)];

/** How many standard deviations lie between the nearest centres. */
const apart = (random: Random) => between(random, 6, 10);

type Family = (random: Random, rows: number) => { k: number; points: Points };

/** Tables with separate clusters, or none. Lengths are in standard deviations. */
export const FAMILIES: Record<string, Family> = {
  'uniform noise': (random, rows) => {
    const dims = wholeBetween(random, 2, 10);
    return { k: 1, points: times(rows, () => times(dims, () => random.uniform())) };
  },
  'one stretched Gaussian': (random, rows) => {
    const center = times(someDims(random), () => 0);
    return { k: 1, points: times(rows, stretchedGaussian(random, center, between(random, 2, 10))) };
  },
  'equal clusters': (random, rows) => {
    const k = wholeBetween(random, 2, 15);
    return clusters(random, rows, centersApart(random, k, someDims(random), apart(random)));
  },
  'unequal sizes': (random, rows) => {
    const k = wholeBetween(random, 2, 8);
    const centers = centersApart(random, k, someDims(random), apart(random));
    return clusters(random, rows, centers, 15);
  },
  'elongated clusters': (random, rows) => {
    const stretch = between(random, 2, 5);
    const least = stretch * between(random, 5, 8);
    const centers = centersApart(random, wholeBetween(random, 2, 6), someDims(random), least);
    return clusters(random, rows, centers, 1, stretch);
  },
  'grids of blobs': (random, rows) => {
    const [across, down] = [wholeBetween(random, 2, 5), wholeBetween(random, 2, 3)];
    return clusters(random, rows, gridOf(across, down, between(random, 6, 12)));
  },
};

/** A table of 100 to 1,000 rows from one family. Half the seeds give it standard scaling. */
export function suiteTable(family: string, seed: number): { k: number; matrix: Matrix } {
  const random = new Random(1000 * seed + Object.keys(FAMILIES).indexOf(family));
  const { k, points } = FAMILIES[family](random, Math.round(100 * 10 ** random.uniform()));
  const shuffled = Array.from(random.permutation(points.length), (row) => points[row]);
  return { k, matrix: matrixOf(seed % 2 ? standardized(shuffled) : shuffled) };
}
