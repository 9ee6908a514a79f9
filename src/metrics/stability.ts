import type { Method } from '../methods/run';
import type { FitSettings } from '../methods/settings';
import type { JobContext } from '../core/pool';
import type { Matrix } from '../core/matrix';
import { Random } from '../core/random';
import { overlaps, restrict, sizesOf, type Partition } from './partition';
import { affordableRows, drawSample, runOnSample, sameDensity } from './sample';

const RESAMPLES = 20;
/** About the share of distinct rows in a bootstrap sample, without repeats that would pass for density. */
const RESAMPLE_SHARE = 2 / 3;
const MOST_VALUES = 40_000;

export interface Stability {
  /** For each cluster, from 0 to 1. Null for one so small that no resample drew two of its rows. */
  clusters: (number | null)[];
  resamples: number;
  /** Rows in each resample. */
  sampleSize: number;
}

/**
 * Clusters seeded resamples afresh, and gives each cluster the mean of its best Jaccard overlap
 * with a cluster of each. Pass `settings` with the run's `resolved` values filled in.
 */
export async function stability(
  matrix: Matrix,
  run: Partition,
  settings: FitSettings,
  method: Method,
  { pace }: Pick<JobContext, 'pace'>,
  resamples = RESAMPLES,
): Promise<Stability> {
  const random = new Random(settings.seed);
  const sampleSize = Math.min(
    Math.ceil(matrix.rows * RESAMPLE_SHARE),
    affordableRows(MOST_VALUES / matrix.dims, Math.max(300, 4 * Math.min(run.k, 256)), 3000),
  );
  const { eps, minPts } = settings;
  const resampled =
    eps === null || minPts === null
      ? settings
      : { ...settings, ...sameDensity({ eps, minPts }, sampleSize / matrix.rows, matrix.dims) };

  const totals = new Float64Array(run.k);
  const draws = new Int32Array(run.k);
  for (let done = 0; done < resamples; done++) {
    const sample = drawSample(matrix, sampleSize, random);
    const seed = random.below(2 ** 31);
    const again = await runOnSample(method, sample.matrix, { ...resampled, seed }, pace);
    const original = restrict(run, sample.rows);
    const [sizes, sizesAgain] = [sizesOf(original), sizesOf(again)];
    const best = new Float64Array(run.k);
    for (const { from, to, rows } of overlaps(original, again)) {
      best[from] = Math.max(best[from], rows / (sizes[from] + sizesAgain[to] - rows));
    }
    sizes.forEach((size, cluster) => {
      // A lone row overlaps itself perfectly, which says nothing about a cluster.
      if (size < 2) return;
      totals[cluster] += best[cluster];
      draws[cluster]++;
    });
    pace.progress((done + 1) / resamples);
    if (pace.due()) await pace.rest();
  }
  return {
    clusters: Array.from(totals, (total, cluster) =>
      draws[cluster] ? total / draws[cluster] : null,
    ),
    resamples,
    sampleSize,
  };
}
