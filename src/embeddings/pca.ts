import { dot } from '../core/distance';
import { rowOf, takeRows, type Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { Random } from '../core/random';
import { inBlocks } from '../core/blocks';
import { addDeviations, noDeviations, spreadOf } from '../prepare/statistics';

export interface PrincipalAxes {
  mean: Float64Array;
  /** Unit vectors, each with its largest entry positive. One with no variance may be all zeros. */
  components: Float64Array[];
  /** Of the population, over every row, descending. */
  variances: number[];
  totalVariance: number;
}

/** Directions come from a sample of this many values; variances are measured on every row. */
const SAMPLE_VALUES = 4_000_000;
/** Up to this width, the whole covariance matrix is quick to decompose. */
const NARROW = 64;
const BASIS_PER_COMPONENT = 16;
/** A larger basis takes too long to decompose, and the decomposition cannot rest. */
const LARGEST_BASIS = 120;

export async function principalAxes(
  matrix: Matrix,
  count: number,
  pace: Pace,
): Promise<PrincipalAxes> {
  const { rows, dims } = matrix;
  const deviations = noDeviations(matrix);
  await inBlocks(rows, dims, pace, (from, to) => addDeviations(matrix, from, to, deviations));
  const { mean, variance } = spreadOf(deviations, rows);

  const sample = centeredSample(matrix, mean);
  const size = Math.min(sample.rows, BASIS_PER_COMPONENT * count, Math.max(count, LARGEST_BASIS));
  const basis = dims > NARROW && size < dims ? await krylovBasis(sample, count, size, pace) : null;
  const found = await eigenvectors(basis ? await inBasis(sample, basis, pace) : sample, pace);

  const axes: { component: Float64Array; variance: number }[] = [];
  for (let i = 0; i < Math.min(count, dims); i++) {
    const component = new Float64Array(dims);
    if (!basis) component.set(found[i]);
    else found[i]?.forEach((weight, b) => addScaled(component, basis[b], weight));
    orient(component);
    axes.push({ component, variance: await varianceAlong(matrix, mean, component, pace) });
  }
  axes.sort((a, b) => b.variance - a.variance);
  return {
    mean,
    components: axes.map((axis) => axis.component),
    variances: axes.map((axis) => axis.variance),
    totalVariance: variance.reduce((sum, value) => sum + value, 0),
  };
}

/** Each row's position on the first `count` components. Any that the table lacks are zero. */
export async function scoresOn(
  { rows, dims, values }: Matrix,
  { mean, components }: Pick<PrincipalAxes, 'mean' | 'components'>,
  count: number,
  pace: Pace,
): Promise<Matrix> {
  const scores = new Float64Array(rows * count);
  const centered = new Float64Array(dims);
  const used = components.slice(0, count);
  await inBlocks(rows, dims * count, pace, (from, to) => {
    for (let i = from; i < to; i++) {
      for (let j = 0; j < dims; j++) centered[j] = values[i * dims + j] - mean[j];
      for (let c = 0; c < used.length; c++) scores[i * count + c] = dot(centered, used[c]);
    }
  });
  return { rows, dims: count, values: scores };
}

function centeredSample(matrix: Matrix, mean: Float64Array): Matrix {
  const { rows, dims } = matrix;
  const size = Math.min(100_000, Math.ceil(SAMPLE_VALUES / dims));
  const sample =
    rows > size
      ? takeRows(matrix, new Random(0).sample(rows, size))
      : { rows, dims, values: matrix.values.slice() };
  for (let at = 0; at < sample.values.length; at += dims) {
    for (let j = 0; j < dims; j++) sample.values[at + j] -= mean[j];
  }
  return sample;
}

/**
 * Up to `size` orthonormal vectors that all but contain the top `count` components: random mixtures
 * of the rows, then each earlier vector times the covariance (block Lanczos).
 */
async function krylovBasis(
  sample: Matrix,
  count: number,
  size: number,
  pace: Pace,
): Promise<Float64Array[]> {
  const random = new Random(0);
  const basis: Float64Array[] = [];
  for (let step = 0; step < size && step - count < basis.length; step++) {
    const earlier = step < count ? null : basis[step - count];
    const vector = new Float64Array(sample.dims);
    await inBlocks(sample.rows, sample.dims, pace, (from, to) => {
      for (let i = from; i < to; i++) {
        const row = rowOf(sample, i);
        addScaled(vector, row, earlier ? dot(row, earlier) : random.normal());
      }
    });
    if (!normalize(vector, 0)) continue;
    // Twice, because one pass leaves rounding error along the basis.
    const independent = [0, 1].every(() => {
      for (const known of basis) addScaled(vector, known, -dot(vector, known));
      return normalize(vector, 1e-12);
    });
    if (independent) basis.push(vector);
  }
  return basis;
}

async function inBasis(sample: Matrix, basis: Float64Array[], pace: Pace): Promise<Matrix> {
  const dims = basis.length;
  const values = new Float64Array(sample.rows * dims);
  await inBlocks(sample.rows, sample.dims * dims, pace, (from, to) => {
    for (let i = from; i < to; i++) {
      const row = rowOf(sample, i);
      for (let j = 0; j < dims; j++) values[i * dims + j] = dot(row, basis[j]);
    }
  });
  return { rows: sample.rows, dims, values };
}

/** Of the covariance of centred rows, by descending eigenvalue. */
async function eigenvectors({ rows, dims, values }: Matrix, pace: Pace): Promise<number[][]> {
  if (dims === 0) return [];
  const lower = new Float64Array(dims * dims);
  await inBlocks(rows, (dims * dims) / 2, pace, (from, to) => {
    for (let at = from * dims; at < to * dims; at += dims) {
      for (let a = 0; a < dims; a++) {
        const value = values[at + a];
        for (let b = 0; b <= a; b++) lower[a * dims + b] += value * values[at + b];
      }
    }
  });
  const scatter = Array.from({ length: dims }, (_, a) =>
    Array.from({ length: dims }, (_, b) => lower[Math.max(a, b) * dims + Math.min(a, b)]),
  );
  const { EigenvalueDecomposition } = await import('ml-matrix');
  const { eigenvectorMatrix } = new EigenvalueDecomposition(scatter, { assumeSymmetric: true });
  return eigenvectorMatrix.transpose().to2DArray().reverse();
}

async function varianceAlong(
  { rows, dims, values }: Matrix,
  mean: Float64Array,
  component: Float64Array,
  pace: Pace,
): Promise<number> {
  let total = 0;
  await inBlocks(rows, dims, pace, (from, to) => {
    let squares = 0;
    for (let at = from * dims; at < to * dims; at += dims) {
      let position = 0;
      for (let j = 0; j < dims; j++) position += (values[at + j] - mean[j]) * component[j];
      squares += position * position;
    }
    total += squares;
  });
  return total / Math.max(1, rows);
}

/** An eigenvector's sign is arbitrary; fixing it keeps a plot from flipping. */
function orient(vector: Float64Array): void {
  const largest = vector.reduce((best, value) => (Math.abs(value) > Math.abs(best) ? value : best));
  if (largest < 0) for (let j = 0; j < vector.length; j++) vector[j] = -vector[j];
}

/** False if the vector is no longer than `least`. */
function normalize(vector: Float64Array, least: number): boolean {
  const length = Math.hypot(...vector);
  for (let j = 0; j < vector.length; j++) vector[j] /= length;
  return length > least;
}

function addScaled(target: Float64Array, vector: Float64Array, factor: number): void {
  for (let j = 0; j < target.length; j++) target[j] += factor * vector[j];
}
