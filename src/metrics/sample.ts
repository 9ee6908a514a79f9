import { finish, type Method, type Run } from '../methods/run';
import type { FitSettings } from '../methods/settings';
import { localPool } from '../core/pool';
import { takeRows, type Matrix } from '../core/matrix';
import { type Pace, withoutProgress } from '../core/pace';
import type { Random } from '../core/random';

export interface Sample {
  matrix: Matrix;
  /** Where each of its rows came from, ascending. */
  rows: Int32Array;
}

/** `size` rows drawn without replacement, or all of them when there are no more. */
export function drawSample(matrix: Matrix, size: number, random: Random): Sample {
  if (size < matrix.rows) {
    const rows = random.sample(matrix.rows, size);
    return { matrix: takeRows(matrix, rows), rows };
  }
  return { matrix, rows: new Int32Array(matrix.rows).map((_zero, row) => row) };
}

/** As many rows as the work allows, but no fewer than mean something and no more than are useful. */
export function affordableRows(affordable: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, Math.floor(affordable)));
}

/** Runs a method on this thread, keeping its progress from passing for that of the whole job. */
export function runOnSample(
  method: Method,
  sample: Matrix,
  settings: FitSettings,
  pace: Pace,
): Promise<Run> {
  return finish(method(sample, settings, { pace: withoutProgress(pace), pool: localPool() }));
}

export interface Density {
  eps: number;
  minPts: number;
}

/**
 * DBSCAN settings that ask the same density of `factor` times as many rows. Where minPts would fall
 * so low as to chain through anything, or grow so high as to be slow, eps makes up the rest.
 */
export function sameDensity({ eps, minPts }: Density, factor: number, dims: number): Density {
  const [least, most] = [Math.min(minPts, 4), Math.max(minPts, 50)];
  const scaled = Math.max(least, Math.min(most, Math.round(minPts * factor)));
  return { eps: eps * (scaled / (minPts * factor)) ** (1 / dims), minPts: scaled };
}
