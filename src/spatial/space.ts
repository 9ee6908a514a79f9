import { blockSize, inBlocksOf } from '../core/blocks';
import type { Metric } from '../core/distance';
import { type Matrix, rowOf } from '../core/matrix';
import type { Pace } from '../core/pace';
import { toUnitLength } from '../core/directions';

/** Rows placed so that a k-d tree can search them under a metric. */
export interface Space extends Matrix {
  metric: Metric;
}

/**
 * Cosine distance is half the squared distance between unit vectors. A zero vector has no
 * direction, so it gets an axis of its own, which puts it at distance 1 from every direction.
 */
export function placeDirection(point: Float64Array, placed: Float64Array): void {
  placed.set(point);
  placed[point.length] = Number(point.every((value) => value === 0));
  toUnitLength(placed, placed.length);
}

export async function spaceOf(matrix: Matrix, metric: Metric, pace: Pace): Promise<Space> {
  if (metric !== 'cosine') return { ...matrix, metric };
  const { rows } = matrix;
  const dims = matrix.dims + 1;
  const space = { rows, dims, values: new Float64Array(rows * dims), metric };
  await inBlocksOf(blockSize(dims), rows, pace, (from, to) => {
    for (let row = from; row < to; row++) placeDirection(rowOf(matrix, row), rowOf(space, row));
  });
  return space;
}

/** Whether a row is a zero vector under the cosine metric. */
export function lacksDirection({ dims, values, metric }: Space, row: number): boolean {
  return metric === 'cosine' && values[(row + 1) * dims - 1] === 1;
}

/** A distance as the kernel compares it. */
export function reduced(distance: number, metric: Metric): number {
  if (metric === 'euclidean') return distance * distance;
  return metric === 'cosine' ? 2 * distance : distance;
}

export function unreduced(value: number, metric: Metric): number {
  if (metric === 'euclidean') return Math.sqrt(value);
  // Rows that point the same way can differ by a rounding error once they are normalised.
  if (metric === 'cosine') return value < 1e-28 ? 0 : value / 2;
  return value;
}
