import { withFitter } from '../../methods/kmeans/fitter';
import { startForAnyK } from '../../methods/kmeans/params';
import { DEFAULT_FIT, type FitSettings } from '../../methods/settings';
import type { Task, JobContext } from '../../core/pool';
import { squaredDistance } from '../../core/distance';
import { rowOf, type Matrix } from '../../core/matrix';
import type { Partition } from '../../metrics/partition';
import type { SweepSettings } from '../sweep-result';

export interface Fit extends Partition {
  centers: Float64Array;
  sizes: number[];
  sse: number;
}

/** The settings of the sweep's fit for `k`. Starts that fix their own k give way to greedy ones. */
export function fitSettings(settings: SweepSettings, k: number): FitSettings {
  const { seed, restarts, refine, merge, maxIter, tol } = settings;
  const init = startForAnyK(settings);
  return { ...DEFAULT_FIT, seed, init, restarts, refine, merge, maxIter, tol, k };
}

/** Whether the sweep's fits are those that default settings give. */
export function fitsByDefault(settings: SweepSettings): boolean {
  const usual = { ...DEFAULT_FIT, seed: settings.seed };
  return JSON.stringify(fitSettings(settings, usual.k)) === JSON.stringify(usual);
}

export const fitsTask: Task<{ matrix: Matrix; jobs: FitSettings[] }, Fit[]> = {
  name: 'sweepFits',
  run: ({ matrix, jobs }, pace) =>
    withFitter(matrix, pace, async (fitter) => {
      const fits: Fit[] = [];
      for (const job of jobs) {
        const { k, labels, centers, sizes, sse } = await fitter.fit(job);
        fits.push({ k, labels, centers, sizes, sse });
      }
      return fits;
    }),
};

/** Above this many values, each member gets several tasks, so that none is left with the slow fits. */
const VALUES_WORTH_A_ROUND = 8000;

/** Fits every job on the pool. `onBatch` gets fits, each after its job's index, as they arrive. */
export async function fitAll(
  matrix: Matrix,
  jobs: FitSettings[],
  { pool, pace }: JobContext,
  onBatch?: (batch: [number, Fit][]) => void,
): Promise<Fit[]> {
  const rounds = matrix.values.length > VALUES_WORTH_A_ROUND ? 3 : 1;
  const batches = Math.min(jobs.length, pool.size * rounds);
  const fits: Fit[] = [];
  await Promise.all(
    Array.from({ length: batches }, async (_none, batch) => {
      // Dealt like cards, since a fit's cost grows with k.
      const dealt = jobs.filter((_job, index) => index % batches === batch);
      const done = await pool.run(fitsTask, { matrix, jobs: dealt }, pace);
      const indexed = done.map((fit, i): [number, Fit] => [batch + i * batches, fit]);
      for (const [index, fit] of indexed) fits[index] = fit;
      onBatch?.(indexed);
    }),
  );
  return fits;
}

/** A fit's centres and the row furthest from its own: a start with a lower SSE than the fit's. */
function oneCenterMore(matrix: Matrix, { k, centers, labels }: Fit): number[][] {
  const start = Array.from({ length: k }, (_none, cluster) =>
    rowOf({ rows: k, dims: matrix.dims, values: centers }, cluster),
  );
  let furthest = 0;
  let most = 0;
  for (let i = 0; i < matrix.rows; i++) {
    const squared = squaredDistance(rowOf(matrix, i), start[labels[i]]);
    if (squared > most) [furthest, most] = [i, squared];
  }
  return [...start, rowOf(matrix, furthest)].map((center) => [...center]);
}

/** Replaces each fit that is worse than the one for k - 1 with a fit that starts from that one. */
export async function refitRises(
  matrix: Matrix,
  fits: Fit[],
  jobs: FitSettings[],
  context: JobContext,
): Promise<void> {
  for (let i = 1; i < fits.length; i++) {
    if (fits[i].sse <= fits[i - 1].sse) continue;
    const start = oneCenterMore(matrix, fits[i - 1]);
    [fits[i]] = await fitAll(matrix, [{ ...jobs[i], init: 'manual', start }], context);
  }
}
