import type { Matrix } from '../core/matrix';
import { Random } from '../core/random';

export interface Moments {
  count: number;
  min: number;
  max: number;
  mean: number;
  /** Of the population. */
  variance: number;
}

/** Skips missing values. */
export function momentsOf(values: Float64Array): Moments {
  let count = 0;
  let min = Infinity;
  let max = -Infinity;
  let sum = 0;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    count++;
    sum += value;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  if (min === max) return { count, min, max, mean: min, variance: 0 };

  // The second pass also removes the rounding error of the first, which grows with the mean.
  const rough = sum / count;
  let drift = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    const deviation = values[i] - rough;
    if (Number.isNaN(deviation)) continue;
    drift += deviation;
    squares += deviation * deviation;
  }
  drift /= count;
  return { count, min, max, mean: rough + drift, variance: squares / count - drift * drift };
}

export function signedLog(value: number): number {
  return Math.sign(value) * Math.log1p(Math.abs(value));
}

export function signedExp(value: number): number {
  return Math.sign(value) * Math.expm1(Math.abs(value));
}

/** Of the population, and 0 without spread. No value may be missing. */
export function skewnessOf(values: Float64Array): number {
  const { mean, variance } = momentsOf(values);
  if (!(variance > 0)) return 0;
  const deviation = Math.sqrt(variance);
  let cubes = 0;
  for (let i = 0; i < values.length; i++) {
    const score = (values[i] - mean) / deviation;
    cubes += score * score * score;
  }
  return cubes / values.length;
}

/** Interpolates linearly, as NumPy does. Reorders `values`, which must have none missing. */
export function quantileOf(values: Float64Array, share: number): number {
  const position = (values.length - 1) * share;
  const below = Math.floor(position);
  select(values, below);
  if (below === position) return values[below];
  let next = Infinity;
  for (let i = below + 1; i < values.length; i++) if (values[i] < next) next = values[i];
  return values[below] + (next - values[below]) * (position - below);
}

/** Hoare's selection: puts the value of this rank in place, with none smaller after it. */
function select(values: Float64Array, rank: number): void {
  const random = new Random(0);
  for (let left = 0, right = values.length - 1; left < right;) {
    const pivot = values[left + random.below(right - left + 1)];
    let i = left;
    let j = right;
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const held = values[i];
      values[i++] = values[j];
      values[j--] = held;
    }
    if (j < rank) left = i;
    if (rank < i) right = j;
  }
}

/** Adds the given rows' values, less `origin`, to `sums`, and their squares to `squares`. */
export function addDeviations(
  { dims, values }: Matrix,
  from: number,
  to: number,
  { origin, sums, squares }: Deviations,
): void {
  for (let i = from, at = from * dims; i < to; i++) {
    for (let j = 0; j < dims; j++, at++) {
      const deviation = values[at] - origin[j];
      sums[j] += deviation;
      squares[j] += deviation * deviation;
    }
  }
}

export interface Deviations {
  origin: Float64Array;
  sums: Float64Array;
  squares: Float64Array;
}

/** Measured from the first row, so that data far from zero keeps its precision. */
export function noDeviations({ dims, values }: Matrix): Deviations {
  const origin = new Float64Array(dims);
  origin.set(values.subarray(0, dims));
  return { origin, sums: new Float64Array(dims), squares: new Float64Array(dims) };
}

/** The mean and population variance of each dimension. */
export function spreadOf(
  { origin, sums, squares }: Deviations,
  rows: number,
): { mean: Float64Array; variance: Float64Array } {
  const count = Math.max(1, rows);
  return {
    mean: origin.map((value, j) => value + sums[j] / count),
    variance: squares.map((sum, j) => Math.max(0, sum / count - (sums[j] / count) ** 2)),
  };
}
