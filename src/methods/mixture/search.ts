import type { Matrix } from '../../core/matrix';
import { stage, withoutProgress } from '../../core/pace';
import type { JobContext } from '../../core/pool';
import type { Memberships } from '../../kernels/mixture';
import { kmeans } from '../kmeans/kmeans';
import { finish } from '../run';
import { DEFAULT_FIT, type FitSettings } from '../settings';
import { type EmRun, type EmTask, expectation, momentsOfLabels, runEm } from './em';
import { type Covariance, isDense, supportedForm } from './forms';
import { leastWeightOf, pack } from './gaussians';
import { limitsOf } from './limits';
import { classify, withPasses } from './passes';
import { bestOtherStart, REAL_GAIN, sampleFor } from './starts';

export interface Solution extends EmRun {
  form: Covariance;
  memberships: Memberships;
  /** Which start won, from 1. */
  winner: number;
  /** The labels that it started from, or the size of the sample that placed its Gaussians. */
  start: Int32Array | number;
  /** How many clusters K-means could find, which is k unless rows repeat. */
  possible: number;
}

type Candidate = EmRun & Pick<Solution, 'winner' | 'start'>;

const scoreOf = ({ history }: EmRun): number => history.at(-1)!.logLikelihood;

async function fromLabels(start: Int32Array, winner: number, task: EmTask): Promise<Candidate> {
  return { ...(await runEm(await momentsOfLabels(start, task), task)), start, winner };
}

async function bestRun(
  labels: Int32Array,
  { k, seed, restarts }: FitSettings,
  task: EmTask,
  { pool, pace }: JobContext,
): Promise<Candidate> {
  const { matrix, form, maxIter, tol } = task;
  const firstEnds = restarts > 1 ? 0.4 : 0.95;
  const first = await fromLabels(labels, 1, { ...task, pace: stage(pace, 0.1, firstEnds) });
  if (restarts === 1 || k === 1) return first;

  const sample = sampleFor(matrix, k, seed);
  const leastWeight = leastWeightOf(first.history.at(-1)!.gaussians);
  const request = { sample, k, leastWeight, form, seed, maxIter, tol };
  const other = await bestOtherStart(request, restarts, { pool, pace: stage(pace, 0.4, 0.8) });
  const target = scoreOf(first) + REAL_GAIN;
  if (!other || (sample === matrix && other.logLikelihood <= target)) return first;

  const last = { ...task, pace: stage(pace, 0.8, 0.95) };
  if (sample === matrix) return fromLabels(other.start, other.number, last);
  const run = await runEm((await expectation(other.gaussians, last)).clusters, last);
  return scoreOf(run) > target ? { ...run, start: sample.rows, winner: other.number } : first;
}

/** The most likely run of all the starts, in which every Gaussian is some row's most probable. */
export async function search(
  matrix: Matrix,
  settings: FitSettings,
  context: JobContext,
): Promise<Solution> {
  const { seed, maxIter, tol } = settings;
  const { pace } = context;
  const starting = { ...context, pace: stage(pace, 0, 0.1) };
  const { k, labels } = await finish(
    kmeans(matrix, { ...DEFAULT_FIT, k: settings.k, seed }, starting),
  );
  const form = supportedForm(settings.covariance, k, matrix);
  const limits = await limitsOf(matrix, form, pace);
  return withPasses(matrix, context, async (pass) => {
    const task = { matrix, form, limits, maxIter, tol, pass, pace: withoutProgress(pace) };
    let run = await bestRun(labels, { ...settings, k }, task, context);
    for (;;) {
      const { gaussians } = run.history.at(-1)!;
      const memberships = await classify(matrix, pack(gaussians, isDense(form)), pace);
      const isUsed = new Uint8Array(gaussians.length);
      for (let row = 0; row < matrix.rows; row++) isUsed[memberships.labels[row]] = 1;
      if (!isUsed.includes(0)) return { ...run, form, memberships, possible: k };
      const used = [...isUsed.keys()].filter((cluster) => isUsed[cluster]);
      run = await fromLabels(
        memberships.labels.map((label) => used.indexOf(label)),
        run.winner,
        task,
      );
    }
  });
}
