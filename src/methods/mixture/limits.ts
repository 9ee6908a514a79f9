import { mean, median, min } from 'd3-array';
import { type Matrix, rowOf } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { evenlySpaced } from '../shared/drawing';
import { type Covariance, isDense } from './forms';
import { diagonalOf, factor, momentsOf, packMeans, type Triangle } from './gaussians';
import { tally } from './passes';

// A Gaussian that shrinks onto repeated values has a likelihood without bound. These limits stop it.

/** scikit-learn's `reg_covar`. */
const RIDGE = 1e-6;
/** The ridge is at most this share of the largest variance, so that tiny units keep their shape. */
const MOST_RIDGE = 1e-4;
/** The ridge is at least this share of its column's variance, so that rounding cannot erase it. */
const LEAST_RIDGE = 1e-12;
/** A cluster with no spread of its own is given this share of the table's. */
const BORROWED = 0.01;
/** A column with no more values than this is a rating or a count, and not a measurement. */
const MOST_LEVELS = 20;
const SAMPLE_ROWS = 4096;

/** Each holds one variance per column. */
export interface Limits {
  /** Added to every covariance's diagonal. */
  ridge: number[];
  /** The least for any cluster: that of rounding to the step between the column's values. */
  rounding: number[];
  /** The least for a cluster that would otherwise collapse. */
  borrowed: number[];
  /** `rounding` for the columns that take few values, and 0 for the rest. */
  coarse: number[];
}

/** A covariance, with only what the form keeps of it. */
export function inForm(covariance: Triangle, form: Covariance): Triangle {
  if (form !== 'spherical') return covariance;
  const variance = mean(diagonalOf(covariance))!;
  return covariance.map(() => [variance]);
}

function stepsOf({ dims, values }: Matrix, rows: number[], column: number): number[] {
  const sorted = new Float64Array(rows.length)
    .map((_, i) => values[rows[i] * dims + column])
    .sort();
  const steps: number[] = [];
  for (let i = 1; i < sorted.length; i++) {
    if (sorted[i] > sorted[i - 1]) steps.push(sorted[i] - sorted[i - 1]);
  }
  return steps;
}

async function measure(matrix: Matrix, form: Covariance, pace: Pace): Promise<Limits> {
  const packed = packMeans([[...rowOf(matrix, 0)]], isDense(form));
  const { sums } = await tally(matrix, packed, pace, new Int32Array(matrix.rows));
  const covariance = inForm(momentsOf(packed, sums)[0].covariance, form);
  const totals = diagonalOf(covariance);
  const plain = Math.min(RIDGE, MOST_RIDGE * Math.max(...totals)) || RIDGE;
  const ridge = totals.map((total) => Math.max(plain, LEAST_RIDGE * total));

  const sample = evenlySpaced(0, matrix.rows, SAMPLE_ROWS);
  const [rounding, coarse]: number[][] = [[], []];
  for (let column = 0; column < matrix.dims; column++) {
    const steps = stepsOf(matrix, sample, column);
    // Only repeats show that a column was rounded.
    const repeats = steps.length + 1 < sample.length;
    rounding.push(repeats ? (median(steps) ?? 0) ** 2 / 12 : 0);
    coarse.push(steps.length < MOST_LEVELS ? rounding[column] : 0);
    if (pace.due()) await pace.rest();
  }
  const borrowed = factor(covariance, ridge).variances.map((variance) => BORROWED * variance);
  // One variance serves every column of a round cluster, so the finest step limits it.
  if (form === 'spherical') rounding.fill(min(rounding.filter(Boolean)) ?? 0);
  return { ridge, rounding, borrowed, coarse };
}

const remembered = new WeakMap<Matrix, Partial<Record<Covariance, Limits>>>();

export async function limitsOf(matrix: Matrix, form: Covariance, pace: Pace): Promise<Limits> {
  const known = remembered.get(matrix) ?? {};
  remembered.set(matrix, known);
  return (known[form] ??= await measure(matrix, form, pace));
}
