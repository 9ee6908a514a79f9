import { DEFAULT_FIT } from '../../methods/settings';
import { localPool } from '../../core/pool';
import type { Matrix } from '../../core/matrix';
import { flatOut } from '../../core/pace';
import { sweep } from '../sweep';
import type { SweepSettings } from '../sweep-result';
import { reachVerdict } from '../verdict';

export const contextOf = (size = 1) => ({ pace: flatOut, pool: localPool(size) });

export const DEFAULT_SWEEP: SweepSettings = {
  ...DEFAULT_FIT,
  kMax: 20,
  refs: 20,
  reference: 'pca',
  dispersion: 'squared',
};

export function verdictOf(matrix: Matrix, settings: Partial<SweepSettings> = {}) {
  const sample = { matrix, rows: matrix.rows, known: [] };
  return reachVerdict(sample, { ...DEFAULT_SWEEP, ...settings }, contextOf());
}

export function sweepOf(matrix: Matrix, settings: Partial<SweepSettings> = {}, poolSize = 1) {
  return sweep(matrix, { ...DEFAULT_SWEEP, ...settings }, contextOf(poolSize), () => {});
}
