import { minIndex, range } from 'd3-array';
import type { Matrix } from '../../core/matrix';
import type { JobContext, Task } from '../../core/pool';
import { fitMixture } from './fit-mixture';
import { type Covariance, parameterCount, rowsToFit } from './forms';
import { leastWeightOf } from './gaussians';
import { sampleFor, startTask } from './starts';

export interface BicCurve {
  ks: number[];
  values: number[];
  /** The k with the lowest BIC. */
  best: number;
  sampleSize: number;
}

/** Null where the rows have fewer than k distinct places. */
export const bicTask: Task<
  { sample: Matrix; k: number; form: Covariance; seed: number },
  number | null
> = {
  name: 'mixture.bic',
  async run({ sample, k, form, seed }, pace, memory) {
    const { gaussians, bic } = await fitMixture(sample, { start: k, form, seed }, pace);
    if (gaussians.length < k) return null;
    const request = { sample, k, form, seed, leastWeight: leastWeightOf(gaussians), number: 2 };
    return Math.min(bic, (await startTask.run(request, pace, memory))?.bic ?? bic);
  },
};

/** The Bayesian information criterion for each k, from the better of the first two starts. */
export async function bicCurve(
  matrix: Matrix,
  { kMax, form, seed }: { kMax: number; form: Covariance; seed: number },
  { pool, pace }: JobContext,
): Promise<BicCurve> {
  const sample = sampleFor(matrix, kMax, seed);
  const most = Math.max(1, Math.min(kMax, Math.floor(sample.rows / rowsToFit(form, matrix.dims))));
  const all = await Promise.all(
    range(1, most + 1).map((k) => pool.run(bicTask, { sample, k, form, seed }, pace)),
  );
  const count = (k: number): number => parameterCount(form, k, matrix.dims);
  const charge = (count(2) - count(1)) * Math.log(sample.rows);
  const values: number[] = [];
  for (const bic of all) {
    if (bic === null) break;
    // One more Gaussian can copy another, so a run that is less likely has only missed its best.
    values.push(Math.min(bic, (values.at(-1) ?? Infinity) + charge));
  }
  return {
    ks: range(1, values.length + 1),
    values,
    best: minIndex(values) + 1,
    sampleSize: sample.rows,
  };
}
