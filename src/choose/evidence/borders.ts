import { max, mean, median, min, quickselect, range } from 'd3-array';
import { dot, squaredDistance } from '../../core/distance';
import { rowOf, type Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { factor } from '../../methods/mixture/gaussians';
import { evenlySpaced } from '../../methods/shared/drawing';
import { meansOf, type Partition } from '../../metrics/partition';
import type { Borders } from './evidence';

// Two real groups have a valley between them: along the line that best separates them, rows thin out.

/** A cluster is only stray rows if it has fewer than this, or less than this part of an even share. */
const LEAST_ROWS = 4;
const LEAST_EVEN_SHARE = 0.03;
/** Covariances are measured as if each column brought this many more rows with no direction. */
const PRIOR_ROWS = 6;
/** A third centre comes between two if its squared distances to them sum to less than this many times theirs. */
const CLEARANCE = 1.15;
/** Rows are counted in a tube around the line that holds this share of the pair's own rows. */
const TUBE_SHARE = 0.8;
/** A cluster's peak ends, and its valley begins, at most this many standard deviations from its mean. */
const PEAK_REACH = 1.3;
const VALLEY_FROM = 3;
/** Means count as apart at this many times the squared distance that chance alone would give them. */
const BEYOND_CHANCE = 3;

interface Cluster {
  label: number;
  size: number;
  center: Float64Array;
  /** The lower triangle of the summed products of its rows' offsets. */
  scatter: number[][];
}

interface Border {
  fullness: number;
  z: number;
  separation: number;
  concentric: boolean;
}

function clustersOf(matrix: Matrix, partition: Partition): Cluster[] {
  const { rows, dims, values } = matrix;
  const { sizes, means } = meansOf(matrix, partition);
  const clusters = range(partition.k).map((label) => ({
    label,
    size: sizes[label],
    center: rowOf(means, label),
    scatter: range(dims).map((j) => Array<number>(j + 1).fill(0)),
  }));
  const offset = new Float64Array(dims);
  for (let row = 0; row < rows; row++) {
    const { center, scatter } = clusters[partition.labels[row]];
    for (let j = 0; j < dims; j++) {
      offset[j] = values[row * dims + j] - center[j];
      for (let i = 0; i <= j; i++) scatter[j][i] += offset[j] * offset[i];
    }
  }
  const least = Math.max(LEAST_ROWS, (LEAST_EVEN_SHARE * rows) / partition.k);
  return clusters.filter(({ size }) => size >= least);
}

const traceOf = (triangle: number[][]): number => triangle.reduce((sum, row, j) => sum + row[j], 0);

/** The rows of the matrix that turns a pooled cloud into a round one of unit variance. */
function whiteningOf(clusters: Cluster[], floor: number): number[][] {
  const size = clusters.reduce((sum, cluster) => sum + cluster.size, 0);
  const covariance = clusters[0].scatter.map((row, j) =>
    row.map((_entry, i) => clusters.reduce((sum, { scatter }) => sum + scatter[j][i], 0) / size),
  );
  const ridge = (traceOf(covariance) * PRIOR_ROWS) / size + floor;
  return factor(covariance, Array<number>(covariance.length).fill(ridge)).whitening;
}

/** The variance of a cluster along a direction, which may leave out its last entries. */
function varianceAlong({ scatter, size }: Cluster, direction: ArrayLike<number>): number {
  let sum = 0;
  for (let j = 0; j < direction.length; j++) {
    for (let i = 0; i <= j; i++)
      sum += (i < j ? 2 : 1) * scatter[j][i] * direction[j] * direction[i];
  }
  return Math.max(0, sum / size);
}

/** Whether `inner`'s rows lie, on average, no further out in `outer` than its own rows do. */
function liesInside(inner: Cluster, outer: Cluster, line: Float64Array, floor: number): boolean {
  let excess = 0;
  for (const axis of whiteningOf([outer], floor)) {
    excess += dot(axis, line) ** 2 + varianceAlong(inner, axis) - varianceAlong(outer, axis);
  }
  return excess < 0;
}

/** Fisher's discriminant, scaled so that one centre is at 0 and the other at 1. */
function discriminant(pair: Cluster[], line: Float64Array, floor: number): Float64Array {
  const direction = new Float64Array(line.length);
  for (const axis of whiteningOf(pair, floor)) {
    const along = dot(axis, line);
    axis.forEach((weight, j) => (direction[j] += weight * along));
  }
  const length = dot(direction, line);
  return direction.map((weight) => weight / length);
}

/**
 * The places along `direction` of the rows near the line from `a` to `b`. The tube's width is even,
 * unlike that of the two clusters, which other clusters pinch in at their border.
 */
function placesInTube(
  { rows, dims, values }: Matrix,
  labels: Int32Array,
  [a, b]: Cluster[],
  line: Float64Array,
  direction: Float64Array,
): number[] {
  const start = dot(direction, a.center);
  const [places, offsets, own]: number[][] = [[], [], []];
  for (let row = 0; row < rows; row++) {
    const place = dot(direction, values, row * dims) - start;
    const isOwn = labels[row] === a.label || labels[row] === b.label;
    if (!isOwn && (place <= 0 || place >= 1)) continue;
    let offset = 0;
    for (let j = 0; j < dims; j++)
      offset += (values[row * dims + j] - a.center[j] - place * line[j]) ** 2;
    places.push(place);
    offsets.push(offset);
    if (isOwn) own.push(offset);
  }
  const rank = Math.floor(TUBE_SHARE * own.length);
  // The slack keeps rounding from choosing among rows that all lie on the line.
  const width = quickselect(own, rank)[rank] + 1e-9 * dot(line, line);
  return places.filter((_place, i) => offsets[i] <= width);
}

interface Stretch {
  rows: number;
  length: number;
}

/** The likelihood-ratio z of `peak` being denser than `valley`. */
function zOf(valley: Stretch, peak: Stretch): number {
  const even = (valley.rows + peak.rows) / (valley.length + peak.length);
  const term = ({ rows, length }: Stretch): number => rows && rows * Math.log(rows / length / even);
  const sign = Math.sign(peak.rows / peak.length - valley.rows / valley.length);
  return sign * Math.sqrt(Math.max(0, 2 * (term(valley) + term(peak))));
}

function borderOf(matrix: Matrix, labels: Int32Array, pair: Cluster[], chance: number): Border {
  const [a, b] = pair;
  const line = b.center.map((x, j) => x - a.center[j]);
  const squared = dot(line, line);
  const floor = 1e-12 * squared;
  const concentric = liesInside(a, b, line, floor) || liesInside(b, a, line, floor);
  if (squared <= BEYOND_CHANCE * chance * (1 / a.size + 1 / b.size))
    return { fullness: 1, z: 0, separation: 0, concentric };

  const direction = discriminant(pair, line, floor);
  const places = placesInTube(matrix, labels, pair, line, direction);
  const between = (from: number, to: number): Stretch => ({
    rows: places.reduce((rows, place) => rows + Number(place >= from && place <= to), 0),
    length: to - from,
  });
  // Lengths are in each cluster's own spread, so the valley lies nearer to the tighter one.
  const spreads = pair.map((cluster) => Math.sqrt(varianceAlong(cluster, direction)) + 1e-6);
  const separation = 1 / (spreads[0] + spreads[1]);
  const third = separation / 3;
  const [reach, edge] = [Math.min(third, PEAK_REACH), Math.min(2 * third, VALLEY_FROM)];
  const peaks = spreads.map((spread, at) => between(at - reach * spread, at + reach * spread));
  const valley = between(edge * spreads[0], 1 - edge * spreads[1]);
  const thinner = Math.min(...peaks.map(({ rows, length }) => rows / length));
  return {
    fullness: (valley.rows + 0.5) / valley.length / thinner,
    z: Math.min(...peaks.map((peak) => zOf(valley, peak))),
    separation,
    concentric,
  };
}

/**
 * Measures the borders of neighbouring clusters, or `mostPairs` of them. `spread` is a row's mean squared
 * distance from its centre in all of the table's columns, of which `matrix` may show only some.
 */
export async function bordersOf(
  matrix: Matrix,
  partition: Partition,
  pace: Pace,
  { spread, mostPairs = Infinity }: { spread?: number; mostPairs?: number } = {},
): Promise<Borders> {
  const clusters = clustersOf(matrix, partition);
  const chance =
    spread ?? clusters.reduce((sum, { scatter }) => sum + traceOf(scatter), 0) / matrix.rows;
  const apart = clusters.map((a) => clusters.map((b) => squaredDistance(a.center, b.center)));
  const pairs: Cluster[][] = [];
  for (let a = 0; a < clusters.length; a++) {
    for (let b = 0; b < a; b++) {
      const isBetween = (toA: number, c: number): boolean =>
        c !== a && c !== b && toA + apart[b][c] < CLEARANCE * apart[a][b];
      if (!apart[a].some(isBetween)) pairs.push([clusters[a], clusters[b]]);
    }
  }
  const borders: Border[] = [];
  for (const pair of evenlySpaced(0, pairs.length, mostPairs)) {
    borders.push(borderOf(matrix, partition.labels, pairs[pair], chance));
    if (pace.due()) await pace.rest();
  }
  return {
    groups: clusters.length,
    fullest: max(borders, ({ fullness }) => fullness) ?? Infinity,
    meanZ: mean(borders, ({ z }) => z) ?? 0,
    medianZ: median(borders, ({ z }) => z) ?? 0,
    separation: min(borders, ({ separation }) => separation) ?? 0,
    concentric: borders.some(({ concentric }) => concentric),
  };
}
