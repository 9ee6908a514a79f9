import { min, minIndex, range } from 'd3-array';
import type { Matrix } from '../../core/matrix';
import { type Pace, withoutProgress } from '../../core/pace';
import { localPool, type Task } from '../../core/pool';
import { fitMixture, type FittedMixture } from '../../methods/mixture/fit-mixture';
import { parameterCount } from '../../methods/mixture/forms';
import { bestOtherStart } from '../../methods/mixture/starts';
import { defaultsFor } from '../../methods/settings';
import { STEPS_AFTER } from '../bends';
import { bordersOf } from './borders';
import { narrowed, normalScores } from './columns';
import type { MixtureLevel } from './evidence';

// The mixture's evidence: how much each further Gaussian adds to the likelihood.

/** Full covariances of more columns cost BIC so much that it misses groups. */
export const MOST_DIMS = 6;
const MOST_K = 16;
const MOST_RETRIED_K = 10;
const STARTS = 7;
/** A needless Gaussian still gains about this share of what BIC charges for it. */
const CHANCE_GAIN = 0.5;

/** Renumbers labels from 0 without gaps, since a Gaussian may be no row's most probable. */
function withoutGaps(labels: Int32Array): Int32Array {
  const used = [...new Set(labels)];
  return labels.map((label) => used.indexOf(label));
}

const bestOf = (fits: FittedMixture[]): number => minIndex(fits, ({ bic }) => bic) + 1;

/** Fits k = 1, 2… until BIC has had a few chances to improve and has not. */
async function fitsByK(matrix: Matrix, seed: number, pace: Pace): Promise<FittedMixture[]> {
  const most = Math.min(MOST_K, matrix.rows / (2 * (matrix.dims + 1)));
  const fits: FittedMixture[] = [];
  do fits.push(await fitMixture(matrix, { start: fits.length + 1, form: 'full', seed }, pace));
  while (fits.length + 1 <= most && fits.length - bestOf(fits) < STEPS_AFTER);
  return fits;
}

/** EM from one start can miss the best k by one, so the fits just below it get a few more starts. */
async function improveBelowBest(
  fits: FittedMixture[],
  sample: Matrix,
  seed: number,
  pace: Pace,
): Promise<void> {
  for (let k = bestOf(fits) - 1; k > 1 && k <= MOST_RETRIED_K && k === bestOf(fits) - 1; k--) {
    const { maxIter, tol } = defaultsFor('mixture');
    const request = { sample, k, form: 'full', seed, maxIter, tol } as const;
    const other = await bestOtherStart(request, STARTS, {
      pace: withoutProgress(pace),
      pool: localPool(),
    });
    if (other && other.logLikelihood > fits[k - 1].logLikelihood) {
      fits[k - 1] = await fitMixture(sample, { start: other.start, form: 'full' }, pace);
    }
  }
}

export const gaussiansTask: Task<{ matrix: Matrix; seed: number }, MixtureLevel[]> = {
  name: 'gaussiansEvidence',
  async run({ matrix: sample, seed }, pace) {
    const matrix = await narrowed(sample, MOST_DIMS, pace);
    const { rows, dims } = matrix;
    const fits = await fitsByK(matrix, seed, pace);
    await improveBelowBest(fits, matrix, seed, pace);
    const best = bestOf(fits);
    const charge = ((parameterCount('full', 1, dims) + 1) * Math.log(rows)) / (2 * rows);
    // One fit may fail to find its best, so a gain is the least, per Gaussian, since any smaller k.
    const gainTo = (k: number, from: number): number =>
      (fits[k - 1].logLikelihood - fits[from - 1].logLikelihood) / (k - from) / charge;
    const sharpnessAt = (k: number): number =>
      min(range(1, k), (from) => gainTo(k, from))! /
      Math.max(CHANCE_GAIN, ...range(k + 1, fits.length + 1).map((to) => gainTo(to, k)));

    const normal = await narrowed(await normalScores(sample, pace), MOST_DIMS, pace);
    const bicOfNormal = async (start: Int32Array): Promise<number> =>
      (await fitMixture(normal, { start, form: 'full' }, pace)).bic;
    const oneCloud = await bicOfNormal(new Int32Array(rows));
    const levels: MixtureLevel[] = [];
    for (let k = 2; k <= Math.min(best, fits.length - 1); k++) {
      const { labels } = fits[k - 1];
      const sharpness = sharpnessAt(k);
      const level: MixtureLevel = {
        k,
        labels,
        method: { algo: 'mixture' },
        sharpness,
        best: k === best,
      };
      if (sharpness > 1) {
        level.borders = await bordersOf(matrix, level, pace);
        level.beatsOneCloud = (await bicOfNormal(withoutGaps(labels))) < oneCloud;
      }
      levels.push(level);
    }
    return levels;
  },
};
