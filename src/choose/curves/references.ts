import { withFitter } from '../../methods/kmeans/fitter';
import type { FitSettings } from '../../methods/settings';
import type { Task } from '../../core/pool';
import type { Matrix } from '../../core/matrix';
import { Random } from '../../core/random';
import { scatterOf } from '../../metrics/scores';
import type { SweepSettings } from '../sweep-result';
import type { Fit } from './fits';

type Dispersion = SweepSettings['dispersion'];

export function dispersionOf(matrix: Matrix, fit: Fit, dispersion: Dispersion): number {
  if (dispersion === 'squared') return fit.sse;
  return scatterOf(matrix, fit).distances.reduce((sum, distances) => sum + distances, 0);
}

interface References {
  rows: number;
  /** The sides of the box to fill. Where it lies makes no difference to a fit. */
  sides: Float64Array;
  /** One for each reference set. */
  seeds: number[];
  jobs: FitSettings[];
  dispersion: Dispersion;
}

/** For each seed, the dispersion of a uniform set under each job. */
export const referencesTask: Task<References, number[][]> = {
  name: 'gapReferences',
  async run({ rows, sides, seeds, jobs, dispersion }, pace) {
    const dims = sides.length;
    const curves: number[][] = [];
    for (const seed of seeds) {
      const random = new Random(seed);
      const values = new Float64Array(rows * dims);
      for (let at = 0; at < values.length; at++) values[at] = random.uniform() * sides[at % dims];
      const matrix = { rows, dims, values };
      const curve: number[] = [];
      await withFitter(matrix, pace, async (fitter) => {
        for (const job of jobs) curve.push(dispersionOf(matrix, await fitter.fit(job), dispersion));
      });
      curves.push(curve);
    }
    return curves;
  },
};
