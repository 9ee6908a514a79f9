import { localPool } from '../../core/pool';
import { distance } from '../../core/distance';
import { type Matrix, rowOf } from '../../core/matrix';
import { type Pace, stage } from '../../core/pace';
import { nearestCenters } from '../kmeans/nearest';
import { distinctRows } from '../../spatial/distinct';
import { flawOf } from './flaws';
import type { Estimate } from './lengths';
import { summarize } from './summary';
import type { Tree } from '../../spatial/tree';

const RATIO = 0.88;
const MAX_RUNGS = 300;

/** Picks from a range of radii that all give much the same clusters. */
type Pick = (low: number, high: number) => number;

interface Rung {
  radius: number;
  k: number;
  score: number;
  /** The share of rows in the largest cluster. */
  largest: number;
}

/**
 * The log-likelihood per row of round clusters of one width, less a charge for their number. It is
 * level on uniform data and falls when a blob is cut. `spread` sums plain distances, which outliers
 * sway less than squares. Counting at most two dimensions keeps correlated columns from paying for
 * extra cuts.
 */
function scoreOf({ rows, dims }: Matrix, sizes: number[], spread: number): number {
  const k = sizes.length;
  let score = -Math.min(dims, 2) * Math.log(spread) - (3 * k) / rows - 0.12 * Math.log(k);
  for (const size of sizes) if (size > 0) score += (size / rows) * Math.log(size / rows);
  return score;
}

/** Cutting a curve ever finer always scores better, so many clusters count only if they last. */
function isBelievable({ k }: Rung, i: number, rungs: Rung[]): boolean {
  const holds = (from: number): boolean => rungs[from + 2]?.k <= 1.12 * rungs[from]?.k;
  return k <= 10 || [i - 2, i - 1, i].some(holds) || k === rungs[i + 1]?.k;
}

function bestRadius(rungs: Rung[], pick: Pick): number {
  const best = rungs.reduce((a, b) => (b.score > a.score ? b : a));
  const alike = rungs.filter(({ k, score }) => k === best.k && score > best.score - 0.05);
  return pick(alike[alike.length - 1].radius, alike[0].radius);
}

/** Runs a method on a small sample at ever smaller radii, and finds those that fit it best. */
export async function surveyRadii(
  sample: Tree,
  centersAt: (radius: number, pace: Pace) => Promise<Float64Array>,
  pick: Pick,
  pace: Pace,
): Promise<Estimate> {
  const { space } = sample;
  const quiet = stage(pace, 0);
  sample.aim(0);
  // Four times the distance to the furthest row spans the sample under every metric.
  const diameter = 4 * sample.rankedDistance(space.rows);
  if (diameter === 0) return { best: 1, split: null };

  const distinct = (await distinctRows(space, quiet)).firsts.length;
  const metric = space.metric === 'manhattan' ? 'manhattan' : 'euclidean';
  const context = { pace: quiet, pool: localPool() };
  const ratio = space.metric === 'cosine' ? RATIO ** 2 : RATIO;
  const rungs: Rung[] = [];
  for (let radius = diameter; ; radius *= ratio) {
    const centers = await centersAt(radius, quiet);
    const k = centers.length / space.dims;
    if (k > Math.ceil(space.rows / 2) || flawOf(k, space.rows) === 'crowded') break;
    const labels = await nearestCenters(space, centers, metric, context);
    const { sizes, centers: values } = await summarize(space, labels, k, quiet);
    const means = { rows: k, dims: space.dims, values };
    const spread = labels.reduce(
      (sum, cluster, row) => sum + distance(rowOf(space, row), rowOf(means, cluster), metric),
      diameter * 1e-14,
    );
    const score = scoreOf(space, sizes, spread);
    const rung = { radius, k, score, largest: Math.max(...sizes) / space.rows };
    rungs.push(rung);
    // Once every distinct row stands alone, smaller radii change nothing.
    if (k >= distinct) rungs.push({ ...rung, radius: radius / 3 });
    if (k >= distinct || rungs.length === MAX_RUNGS) break;
  }
  const believable = rungs.filter(isBelievable);
  const splits = believable.filter(({ k }) => k > 1);
  const best = bestRadius(believable, pick);
  if (splits.length === 0) return { best, split: null };
  if (bestRadius(splits, pick) === best) return { best, split: best };
  // Where one cluster fits best, the next best only shaves off a few rows, which helps nobody.
  const even = splits.filter(({ k, largest }) => k <= 8 && largest <= 0.6);
  return { best, split: bestRadius(even.length > 0 ? even : splits, pick) };
}
