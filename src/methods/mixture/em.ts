import { type Matrix, rowOf } from '../../core/matrix';
import { type Pace, restAt } from '../../core/pace';
import type { Gaussian } from '../rule';
import { type Covariance, isDense, parameterCount } from './forms';
import { factor, type Moments, momentsOf, pack, packMeans } from './gaussians';
import { inForm, type Limits } from './limits';
import type { Pass } from './passes';

/** A fall in the mean log-likelihood that is no more than the rounding of its sum. */
const ROUNDING = 1e-10;

export interface EmTask {
  matrix: Matrix;
  form: Covariance;
  limits: Limits;
  maxIter: number;
  /** As in scikit-learn: the change in the mean log-likelihood at which to stop. */
  tol: number;
  pass: Pass;
  pace: Pace;
}

export interface Mixture {
  gaussians: Gaussian[];
  /** The mean per row, as scikit-learn's `score`. */
  logLikelihood: number;
  /** A limit has made some cluster wider than its rows are. */
  widened: boolean;
}

export interface EmRun {
  /** The start, and then the mixture after each iteration. */
  history: Mixture[];
  converged: boolean;
}

function pooled(clusters: Moments[], rows: number): Moments['covariance'] {
  return clusters[0].covariance.map((entries, j) =>
    entries.map((_, i) => clusters.reduce((sum, c) => sum + c.size * c.covariance[j][i], 0) / rows),
  );
}

/**
 * The M step. Raising a variance to its least leaves the slopes between columns as they are, and
 * gives the most likely Gaussian within the limits. Clusters found to collapse join `collapsing`.
 */
function maximize(
  clusters: Moments[],
  { form, limits }: EmTask,
  collapsing: Set<number>,
): Omit<Mixture, 'logLikelihood'> {
  const { ridge, rounding, borrowed } = limits;
  const rows = clusters.reduce((sum, { size }) => sum + size, 0);
  const covariances =
    form === 'tied' ? [pooled(clusters, rows)] : clusters.map((c) => inForm(c.covariance, form));
  let widened = false;
  const whitenings = covariances.map((covariance, c) => {
    const { whitening, variances } = factor(covariance, ridge);
    const isFlat = (variance: number, j: number): boolean =>
      variance < 2 * ridge[j] && borrowed[j] > Math.max(variance, rounding[j]);
    if (variances.some(isFlat)) collapsing.add(c);
    return whitening.map((row, j) => {
      const least = Math.max(rounding[j], collapsing.has(c) ? borrowed[j] : 0);
      if (variances[j] >= least) return row;
      widened = true;
      return row.map((weight) => weight * Math.sqrt(variances[j] / least));
    });
  });
  const gaussians = clusters.map(({ size, mean }, c) => ({
    weight: size / rows,
    mean,
    whitening: whitenings[form === 'tied' ? 0 : c],
  }));
  return { gaussians, widened };
}

/** The moments of clusters numbered from 0 without gaps. Rows with a negative label are left out. */
export async function momentsOfLabels(
  labels: Int32Array,
  { matrix, form, pass }: EmTask,
): Promise<Moments[]> {
  // Measuring from one of its own rows keeps a cluster's digits, however far it is from the origin.
  const firsts: number[][] = [];
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] >= 0) firsts[labels[row]] ??= [...rowOf(matrix, row)];
  }
  const packed = packMeans(firsts, isDense(form));
  return momentsOf(packed, (await pass(packed, labels)).sums);
}

/** The E step: how likely the Gaussians make the rows, and the moments that they share out. */
export async function expectation(
  gaussians: Gaussian[],
  { matrix, form, pass }: EmTask,
): Promise<{ logLikelihood: number; clusters: Moments[] }> {
  const packed = pack(gaussians, isDense(form));
  const { sums, logLikelihood } = await pass(packed);
  return {
    logLikelihood: logLikelihood / matrix.rows - (matrix.dims * Math.log(2 * Math.PI)) / 2,
    clusters: momentsOf(packed, sums),
  };
}

/**
 * Runs EM, and counts its iterations as scikit-learn does. When a cluster is about to collapse the
 * run starts again with that cluster held wider, so that the likelihood never falls within a run.
 */
export async function runEm(start: Moments[], task: EmTask): Promise<EmRun> {
  const { maxIter, tol, pace } = task;
  const collapsing = new Set<number>();
  let history: Mixture[] = [];
  let clusters = start;
  for (let passes = 1; ; passes++) {
    const known = collapsing.size;
    const next = maximize(clusters, task, collapsing);
    if (collapsing.size > known && history.length > 0) {
      [history, clusters] = [[], start];
      continue;
    }
    const { logLikelihood, clusters: shared } = await expectation(next.gaussians, task);
    const [before, last] = [-2, -1].map((at) => history.at(at)?.logLikelihood ?? NaN);
    // The ridge can cost more than a last, tiny step gains.
    if (logLikelihood < last - ROUNDING) return { history, converged: true };
    history.push({ ...next, logLikelihood });
    const converged = Math.abs(last - before) < tol;
    if (converged || history.length > maxIter) return { history, converged };
    clusters = shared;
    // Most runs settle long before their limit.
    if (pace.due()) await restAt(pace, passes / (passes + Math.min(10, maxIter / 2)));
  }
}

/**
 * Lower is better. A value in a coarse column stands for a whole step, so the density is averaged
 * over that step; otherwise a spike on each value would score best.
 */
export function bicOf(
  { gaussians, logLikelihood }: Mixture,
  { matrix: { rows, dims }, form, limits }: Pick<EmTask, 'matrix' | 'form' | 'limits'>,
): number {
  let blur = 0;
  for (const { weight, whitening } of gaussians) {
    whitening.forEach((row, j) =>
      row.forEach(
        (entry, i) => (blur += weight * entry ** 2 * limits.coarse[j + 1 - row.length + i]),
      ),
    );
  }
  return (
    rows * (blur - 2 * logLikelihood) +
    parameterCount(form, gaussians.length, dims) * Math.log(rows)
  );
}
