import { range } from 'd3-array';
import { type Matrix, takeRows } from '../../core/matrix';
import { type JobContext, localPool, type Task } from '../../core/pool';
import { Random } from '../../core/random';
import { withFitter } from '../kmeans/fitter';
import { DEFAULT_FIT, type FitSettings } from '../settings';
import { type FittedMixture, fitMixture, type MixtureOptions } from './fit-mixture';
import { rowsToFit } from './forms';
import { leastWeightOf } from './gaussians';
import { mergedStart } from './merged-start';

// EM finds only the optimum nearest its start, so further starts are tried, on a sample.

/** Runs that differ by less than this, per row, differ only in where they stopped. */
export const REAL_GAIN = 0.001;
const LEAST_SAMPLE = 4000;
const ROWS_PER_MEAN = 10;
/** From this many multiplications an iteration, the starts are worth sending to the pool. */
const SHARED_FROM_WORK = 2 ** 17;

/** Converged K-means keeps finding one partition, so the starts take turns at these kinds. */
const KINDS: (Partial<FitSettings> | 'merged')[] = [
  'merged',
  { init: 'greedy' },
  { init: 'greedy', maxIter: 1 },
  { init: 'random', maxIter: 1 },
  { init: 'greedy' },
  { init: 'greedy', maxIter: 1 },
];

export const kindOf = (number: number): (typeof KINDS)[number] =>
  KINDS[(number - 2) % KINDS.length];

export interface Attempt extends Pick<FittedMixture, 'gaussians' | 'logLikelihood' | 'bic'> {
  /** From 2, since the first start is the app's own K-means. */
  number: number;
  /** The labels that it started from. */
  start: Int32Array;
}

/** The matrix itself, unless it has more rows than it takes to place k Gaussians. */
export function sampleFor(matrix: Matrix, k: number, seed: number): Matrix {
  const size = Math.max(LEAST_SAMPLE, ROWS_PER_MEAN * k * matrix.dims);
  return matrix.rows <= size
    ? matrix
    : takeRows(matrix, new Random(seed).sample(matrix.rows, size));
}

interface StartsRequest extends Omit<MixtureOptions, 'start'> {
  seed: number;
  sample: Matrix;
  k: number;
  /** The weight of the lightest Gaussian from the first start. */
  leastWeight?: number;
}

/**
 * Gives null for a start that ends in another form, with a Gaussian that is no row's, or with one
 * that has too few rows to fit and far fewer than any from the first start.
 */
export const startTask: Task<StartsRequest & { number: number }, Attempt | null> = {
  name: 'mixture.start',
  async run({ sample, k, leastWeight = 0, number, ...options }, pace) {
    const kind = kindOf(number);
    const seed = (options.seed + number * 0x9e3779b9) % 2 ** 32;
    const start =
      kind === 'merged'
        ? await mergedStart(sample, k, { ...options, seed }, pace)
        : await withFitter(
            sample,
            pace,
            async (fitter) =>
              (await fitter.fit({ ...DEFAULT_FIT, refine: false, ...kind, k, seed })).labels,
          );
    const { gaussians, logLikelihood, bic, labels, form } = await fitMixture(
      sample,
      { ...options, start },
      pace,
    );
    const whole = form === options.form && new Set(labels).size === k;
    const needed = Math.min(leastWeight / 2, rowsToFit(form, sample.dims) / sample.rows);
    return whole && leastWeightOf(gaussians) >= needed
      ? { number, start, gaussians, logLikelihood, bic }
      : null;
  },
};

/** A merged start is all but finished, and so leaves nothing to watch. It has to win clearly. */
const meritOf = ({ logLikelihood, number }: Attempt): number =>
  logLikelihood - (kindOf(number) === 'merged' ? REAL_GAIN : 0);

/** The most likely of the starts after the first, or the earliest of several as likely. */
export async function bestOtherStart(
  request: StartsRequest,
  restarts: number,
  { pool, pace }: JobContext,
): Promise<Attempt | null> {
  const { sample, k } = request;
  const workers = sample.values.length * sample.dims * k >= SHARED_FROM_WORK ? pool : localPool();
  const waiting = range(2, restarts + 1);
  let best: Attempt | null = null;
  const beats = (attempt: Attempt): boolean =>
    !best || (meritOf(attempt) - meritOf(best) || best.number - attempt.number) > 0;
  const work = async (): Promise<void> => {
    while (waiting.length > 0) {
      const attempt = await workers.run(startTask, { ...request, number: waiting.shift()! }, pace);
      if (attempt && beats(attempt)) best = attempt;
      pace.progress(1 - waiting.length / (restarts - 1));
    }
  };
  await Promise.all(range(workers.size).map(work));
  return best;
}
