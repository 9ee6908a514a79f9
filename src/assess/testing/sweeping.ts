import { DEFAULT_FIT } from '../../cluster/settings';
import { localCrew } from '../../core/crew';
import type { Matrix } from '../../core/matrix';
import { flatOut } from '../../core/pace';
import { sweep } from '../sweep';
import type { SweepSettings } from '../sweep-result';

export const workshopOf = (size = 1) => ({ pace: flatOut, crew: localCrew(size) });

export const DEFAULT_SWEEP: SweepSettings = {
  ...DEFAULT_FIT,
  kMax: 20,
  refs: 20,
  reference: 'pca',
  dispersion: 'squared',
};

export function sweepOf(matrix: Matrix, settings: Partial<SweepSettings> = {}, crewSize = 1) {
  return sweep(matrix, { ...DEFAULT_SWEEP, ...settings }, workshopOf(crewSize), () => {});
}
