import { rowOf, type Matrix } from '../core/matrix';
import type { Partition } from '../metrics/partition';
import { scatterOf } from '../metrics/scores';

/**
 * Two clusters are apart when the distance between their centres is this many times the sum of their
 * standard deviations. A cut through evenly spread rows gives 1.7 to 1.9; through a Gaussian, 1.3.
 */
const SEPARATION = 2;
/** More is asked of small clusters: this, over the root of their size. */
const CHANCE = 2.5;
/** With fewer rows than this for each column, a search for a better direction finds only chance. */
const ROWS_TO_TURN = 8;
/** A spread is measured as if its cluster had this many more rows of the usual spread. */
const PRIOR_ROWS = 2;

interface Piece {
  size: number;
  center: Float64Array;
  /** Its rows less its centre, row after row. */
  offsets: Float64Array;
}

interface Pieces {
  list: Piece[];
  /** The variance within a cluster, in an average direction. */
  variance: number;
}

export function piecesOf(matrix: Matrix, partition: Partition): Pieces {
  const { rows, dims, values } = matrix;
  const { sizes, means, sse } = scatterOf(matrix, partition);
  const list = Array.from(sizes, (size, cluster) => ({
    size,
    center: rowOf(means, cluster),
    offsets: new Float64Array(size * dims),
  }));
  const filled = new Int32Array(partition.k);
  partition.labels.forEach((cluster, i) => {
    const { center, offsets } = list[cluster];
    for (let j = 0; j < dims; j++) offsets[filled[cluster]++] = values[i * dims + j] - center[j];
  });
  return { list, variance: sse / (Math.max(1, rows - partition.k) * dims) };
}

/**
 * For each column, the variance that rounding to its smallest step hides. Counting it keeps the
 * empty space between whole numbers from passing for space between clusters.
 */
export function grainOf({ rows, dims, values }: Matrix): Float64Array {
  return new Float64Array(dims).map((_zero, j) => {
    const column = new Float64Array(rows).map((_none, i) => values[i * dims + j]).sort();
    let step = Infinity;
    for (let i = 1; i < rows; i++) {
      if (column[i] > column[i - 1]) step = Math.min(step, column[i] - column[i - 1]);
    }
    return step === Infinity ? 0 : step ** 2 / 12;
  });
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += a[j] * b[j];
  return sum;
}

/** A piece's covariance times a vector. */
function stretch(
  { size, offsets }: Piece,
  vector: Float64Array,
  variance: number,
  grain: Float64Array,
): Float64Array {
  const dims = vector.length;
  const product = vector.map((x) => x * PRIOR_ROWS * variance);
  for (let at = 0; at < offsets.length; at += dims) {
    let along = 0;
    for (let j = 0; j < dims; j++) along += offsets[at + j] * vector[j];
    for (let j = 0; j < dims; j++) product[j] += offsets[at + j] * along;
  }
  for (let j = 0; j < dims; j++) {
    product[j] = product[j] / (size - 1 + PRIOR_ROWS) + grain[j] * vector[j];
  }
  return product;
}

/** Whether there is clearly empty space between two clusters. One with no rows is apart from all. */
export function areApart(
  { list, variance }: Pieces,
  first: number,
  second: number,
  grain: Float64Array,
): boolean {
  const [a, b] = [list[first], list[second]];
  if (a.size === 0 || b.size === 0) return true;
  const dims = grain.length;
  const fewness = 1 / a.size + 1 / b.size;
  const line = b.center.map((x, j) => x - a.center[j]);
  const squared = dot(line, line);
  // Chance alone puts two means apart, the more so in many dimensions: allow for its mean and for
  // four standard deviations.
  const byChance = variance * fewness * (dims + 4 * Math.sqrt(2 * dims));
  const real = Math.sqrt(Math.max(0, 1 - byChance / squared));
  const needed = SEPARATION + CHANCE * Math.sqrt(fewness / 2);
  const stretched = (vector: Float64Array): Float64Array[] =>
    [a, b].map((piece) => stretch(piece, vector, variance, grain));
  const apartAlong = (direction: Float64Array, [byA, byB]: Float64Array[]): boolean =>
    real * dot(line, direction) >
    needed * (Math.sqrt(dot(direction, byA)) + Math.sqrt(dot(direction, byB)));

  const ofLine = stretched(line);
  if (apartAlong(line, ofLine)) return true;
  if (a.size + b.size < ROWS_TO_TURN * dims) return false;

  // Long clusters that lie side by side are apart across their length, not along that line. One
  // step towards Fisher's discriminant finds the direction, and in a plane finds it exactly.
  const pull = ofLine[0].map((x, j) => x + ofLine[1][j]);
  const share = dot(pull, line) / squared;
  const aside = pull.map((x, j) => x - share * line[j]);
  const [byA, byB] = stretched(aside);
  const turn = dot(pull, aside) / (dot(aside, byA) + dot(aside, byB));
  const across = line.map((x, j) => x - turn * aside[j]);
  return apartAlong(across, stretched(across));
}
