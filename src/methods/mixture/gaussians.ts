import { dot } from '../../core/distance';
import type { Packed } from '../../kernels/mixture';
import { logPeak } from '../apply-rule';
import type { Gaussian } from '../rule';

/** The lower half of a square matrix, row after row. A diagonal one has one number a row. */
export type Triangle = number[][];

/** A cluster's rows, weighted by their memberships. */
export interface Moments {
  size: number;
  mean: number[];
  covariance: Triangle;
}

export const diagonalOf = (triangle: Triangle): number[] => triangle.map((row) => row.at(-1)!);

export const leastWeightOf = (gaussians: Gaussian[]): number =>
  Math.min(...gaussians.map(({ weight }) => weight));

export function pack(gaussians: Gaussian[], dense: boolean): Packed {
  const dims = gaussians[0].mean.length;
  const stride = 1 + dims + (dense ? (dims * (dims + 1)) / 2 : dims);
  const numbers = new Float64Array(gaussians.length * stride);
  gaussians.forEach((gaussian, c) => {
    let at = c * stride;
    for (const part of [[logPeak(gaussian)], gaussian.mean, ...gaussian.whitening]) {
      for (const value of part) numbers[at++] = value;
    }
  });
  return { count: gaussians.length, dims, dense, numbers };
}

/** For a pass with labels, which measures from the means and reads nothing else. */
export const packMeans = (means: number[][], dense: boolean): Packed =>
  pack(
    means.map((mean) => ({ weight: 1, mean, whitening: [] })),
    dense,
  );

/** Reads a pass's sums, which were measured from the packed means. */
export function momentsOf({ count, dims, dense, numbers }: Packed, sums: Float64Array): Moments[] {
  return Array.from({ length: count }, (_, c) => {
    const start = (c * sums.length) / count;
    let at = start;
    // As in scikit-learn, a cluster that holds nothing is not divided by zero.
    const size = sums[at++] + 10 * Number.EPSILON;
    const shift: number[] = [];
    const covariance: Triangle = [];
    for (let j = 0; j < dims; j++) {
      shift.push(sums[at++] / size);
      const row: number[] = [];
      for (let i = dense ? 0 : j; i <= j; i++) row.push(sums[at++] / size - shift[i] * shift[j]);
      covariance.push(row);
    }
    return { size, mean: shift.map((moved, j) => numbers[start + 1 + j] + moved), covariance };
  });
}

function invert(lower: Triangle): Triangle {
  const inverse: Triangle = [];
  for (const row of lower) {
    const last = row.length - 1;
    const solved = row.map(() => 0);
    for (let m = 0; m < last; m++) {
      const [earlier, factor] = [inverse[m], row[m] / row[last]];
      for (let i = 0; i <= m; i++) solved[i] -= factor * earlier[i];
    }
    solved[last] = 1 / row[last];
    inverse.push(solved);
  }
  return inverse;
}

/**
 * Factors a covariance, with `ridge` added to its diagonal. `variances` holds what is left of each
 * column's variance once the columns before it are known.
 */
export function factor(
  covariance: Triangle,
  ridge: number[],
): { whitening: Triangle; variances: number[] } {
  const lower: Triangle = [];
  const variances = covariance.map((entries, j) => {
    const last = entries.length - 1;
    const row: number[] = [];
    for (let i = 0; i < last; i++) row.push((entries[i] - dot(row, lower[i])) / lower[i][i]);
    const variance = Math.max(ridge[j], entries[last] + ridge[j] - dot(row, row));
    lower.push([...row, Math.sqrt(variance)]);
    return variance;
  });
  return { whitening: invert(lower), variances };
}

/** The covariance that a Gaussian's whitening stands for. */
export function triangleOf({ whitening }: Gaussian): Triangle {
  const lower = invert(whitening);
  return lower.map((row, j) => row.map((_, i) => dot(lower[j + 1 - row.length + i], row)));
}

/** The whole square, row after row, or only the diagonal where the rest is zero. */
export function covarianceOf(gaussian: Gaussian): number[] {
  const triangle = triangleOf(gaussian);
  if (triangle.at(-1)!.length === 1) return triangle.flat();
  return triangle.flatMap((row, j) => triangle.map((other, i) => (i < j ? row[i] : other[j])));
}
