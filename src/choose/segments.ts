import { max, mean } from 'd3-array';
import type { Matrix } from '../core/matrix';
import { withoutProgress } from '../core/pace';
import type { JobContext, Task } from '../core/pool';
import { Random } from '../core/random';
import { DEFAULT_FIT, methodOf } from '../methods/settings';
import { type Partition, restrict } from '../metrics/partition';
import { drawSample } from '../metrics/sample';
import { stability } from '../metrics/stability';
import type { Fit } from './curves/fits';
import type { Segmentation } from './sweep-result';
import { THRESHOLDS } from './thresholds';

// One continuous cloud has no right k, but some ways to divide it are more useful than others.

const MOST_SEGMENTS = 8;
const MOST_ROWS = 1500;
const RESAMPLES = 8;

export const stabilityTask: Task<{ matrix: Matrix; clusters: Partition; seed: number }, number> = {
  name: 'segmentStability',
  async run({ matrix, clusters, seed }, pace) {
    const settings = { ...DEFAULT_FIT, seed, k: clusters.k };
    const method = await methodOf(settings.algo).fit();
    const context = { pace: withoutProgress(pace) };
    const found = await stability(matrix, clusters, settings, method, context, RESAMPLES);
    return mean(found.clusters, (each) => each ?? 0)!;
  },
};

/** `fits` are those of `matrix`, for k from 1. */
export function segmentationsOf(
  matrix: Matrix,
  fits: Fit[],
  seed: number,
  { pool, pace }: JobContext,
): Promise<Segmentation[]> {
  const sample = drawSample(matrix, MOST_ROWS, new Random(seed));
  // A fit falls short of its k when there are too few distinct rows.
  const whole = fits
    .slice(1, Math.min(MOST_SEGMENTS, matrix.rows - 1))
    .filter(({ k }, i) => k === i + 2);
  return Promise.all(
    whole.map(async (fit) => {
      const input = { matrix: sample.matrix, clusters: restrict(fit, sample.rows), seed };
      return {
        k: fit.k,
        stability: await pool.run(stabilityTask, input, pace),
        smallestShare: Math.min(...fit.sizes) / matrix.rows,
        explained: 1 - fit.sse / fits[0].sse,
      };
    }),
  );
}

/** The largest k that is about as stable as any, has no tiny segment, and explains clearly more. */
export function mostUseful(segmentations: Segmentation[]): number {
  const { usefulShare, stabilitySlack } = THRESHOLDS;
  const adding = segmentations.filter(
    ({ explained }, i) => explained - (segmentations[i - 1]?.explained ?? 0) >= usefulShare,
  );
  const balanced = adding.filter(({ smallestShare }) => smallestShare >= usefulShare);
  // Far rows can take a segment at every k, and the others are then still worth having.
  const choices = balanced.length > 0 ? balanced : adding;
  const steadiest = max(choices, (each) => each.stability) ?? 0;
  return choices.findLast((each) => each.stability >= steadiest - stabilitySlack)?.k ?? 2;
}
