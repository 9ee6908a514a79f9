import type { Matrix } from '../../core/matrix';
import { type Pace, withoutProgress } from '../../core/pace';
import { withFitter } from '../kmeans/fitter';
import { DEFAULT_FIT } from '../settings';
import { bicOf, type EmTask, type Mixture, momentsOfLabels, runEm } from './em';
import { type Covariance, isDense, supportedForm } from './forms';
import { pack } from './gaussians';
import { limitsOf } from './limits';
import { classify, tally } from './passes';

export interface MixtureOptions {
  /** How many clusters K-means starts it with, or labels from 0 without gaps. */
  start: number | Int32Array;
  form: Covariance;
  seed?: number;
  maxIter?: number;
  tol?: number;
}

export interface FittedMixture extends Mixture {
  /** The form asked for, or the plainer one that the rows can support. */
  form: Covariance;
  /** Each row's most probable Gaussian. A Gaussian may be no row's. */
  labels: Int32Array;
  strengths: Float64Array;
  bic: number;
}

/** One run of EM on this thread, without steps: for work that is already in a task. */
export async function fitMixture(
  matrix: Matrix,
  { start, form: wanted, seed = 0, maxIter = 100, tol = 0.001 }: MixtureOptions,
  given: Pace,
): Promise<FittedMixture> {
  const pace = withoutProgress(given);
  const labels =
    typeof start === 'number'
      ? (await withFitter(matrix, pace, (each) => each.fit({ ...DEFAULT_FIT, k: start, seed })))
          .labels
      : start;
  const k = labels.reduce((most, label) => Math.max(most, label)) + 1;
  const form = supportedForm(wanted, k, matrix);
  const limits = await limitsOf(matrix, form, pace);
  const pass: EmTask['pass'] = (packed, known) => tally(matrix, packed, pace, known);
  const task = { matrix, form, limits, maxIter, tol, pass, pace };
  const mixture = (await runEm(await momentsOfLabels(labels, task), task)).history.at(-1)!;
  const memberships = await classify(matrix, pack(mixture.gaussians, isDense(form)), pace);
  return { ...mixture, ...memberships, form, bic: bicOf(mixture, task) };
}
