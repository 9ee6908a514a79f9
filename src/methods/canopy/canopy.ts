import type { JobContext } from '../../core/pool';
import { type Matrix, rowOf, takeRows } from '../../core/matrix';
import { type Pace, stage } from '../../core/pace';
import { Problem } from '../../core/problem';
import { type Message, message } from '../../messages/message';
import { centersRule } from '../rule';
import { assignRows } from '../shared/assign';
import { type Cover, cover } from '../../spatial/cover';
import { flawNotices, flawOf, remedy } from '../shared/flaws';
import type { Estimate } from '../shared/lengths';
import { lacksDirection, spaceOf } from '../../spatial/space';
import { summarize } from '../shared/summary';
import { Tree } from '../../spatial/tree';
import type { Method } from '../run';
import { type FitSettings, MAX_K } from '../settings';
import { frameOf, stepEnds } from './replay';
import {
  candidatesOf,
  estimateT2,
  givenThresholds,
  type Thresholds,
  thresholdsFrom,
} from './thresholds';

interface Canopies extends Cover {
  tree: Tree;
  thresholds: Thresholds;
  /** Says so when the default thresholds divide rows that show no separate groups. */
  notices: Message[];
  estimate: () => Promise<Estimate>;
}

/** One canopy is of no use, alone or as a start, so the default divides the rows if it can. */
function defaultsFrom({ best, split }: Estimate): Pick<Canopies, 'thresholds' | 'notices'> {
  const t2 = split ?? best;
  return { thresholds: thresholdsFrom(t2), notices: t2 === best ? [] : [message('canopy.forced')] };
}

async function findCanopies(matrix: Matrix, settings: FitSettings, pace: Pace): Promise<Canopies> {
  const given = givenThresholds(settings);
  const space = await spaceOf(matrix, settings.metric, stage(pace, 0));
  const tree = await Tree.build(space, stage(pace, 0, 0.5));
  const candidates = await candidatesOf(tree, stage(pace, 0.5));
  const estimate = (at = 1): Promise<Estimate> => estimateT2(candidates, stage(pace, at));
  const { thresholds, notices } = given
    ? { thresholds: given, notices: [] }
    : defaultsFrom(await estimate(0.5));
  const covered = await cover(tree, candidates.rows, thresholds.t2, stage(pace, 0.6, 1));
  return { ...covered, tree, thresholds, notices, estimate };
}

export const canopy: Method = async function* (matrix, settings, { pace, pool }) {
  const { metric } = settings;
  const found = await findCanopies(matrix, settings, stage(pace, 0, 0.7));
  const { tree, leaders, owners, thresholds } = found;
  const k = leaders.length;
  const centers = takeRows(matrix, leaders);
  const taken = new Int32Array(k);
  for (let row = 0; row < matrix.rows; row++) taken[owners[row]]++;

  const ends = stepEnds(k);
  let left = matrix.rows;
  let first = 0;
  for (const end of ends) {
    const removed = taken.subarray(first, end).reduce((a, b) => a + b);
    left -= removed;
    const figures = { ...thresholds, first, last: end - 1, removed, left };
    let sentence = message('canopy.several', figures);
    if (end === first + 1) {
      tree.aim(leaders[first]);
      sentence = message('canopy.one', { ...figures, count: tree.sum(thresholds.t1) });
    }
    const placed = centers.values.subarray(0, end * matrix.dims);
    yield { kind: 'canopy', sentence, row: leaders[first], centers: placed };
    first = end;
    if (pace.due()) await pace.rest();
  }

  const context = { pace: stage(pace, 0.7, 1), pool };
  const labels = await assignRows(matrix, centers.values, metric, context);
  // Zero rows tie for every centre under cosine distance. Their own canopy must not end up empty.
  for (let row = 0; row < matrix.rows; row++) {
    if (lacksDirection(tree.space, row)) labels[row] = owners[row];
  }
  const summary = await summarize(matrix, labels, k, stage(pace, 1), centers.values);
  const sentence = message('canopy.done', { count: k });
  yield { kind: 'done', sentence, centers: centers.values, sse: summary.sse };

  const flaw = flawOf(k, matrix.rows);
  const better = flaw && remedy(flaw, await found.estimate(), thresholds.t2);
  const change = better ? thresholdsFrom(better) : undefined;
  const replay = { ...thresholds, centers, metric, owners };
  return {
    k,
    labels,
    ...summary,
    resolved: thresholds,
    notices: [...found.notices, ...flawNotices(flaw, k)],
    suggestion: change && { text: message('canopy.try', { ...change }), change },
    rule: centersRule(centers.values, matrix.dims, metric),
    frameAt: async (step) =>
      step < ends.length ? frameOf(replay, ends[step]) : frameOf(replay, k, labels),
  };
};

/** Gives K-means both its k and its starting centres. */
export async function canopyCenters(
  matrix: Matrix,
  settings: FitSettings,
  { pace }: JobContext,
): Promise<{ centers: number[][]; resolved: Partial<FitSettings>; notices: Message[] }> {
  const { leaders, thresholds, notices, estimate } = await findCanopies(matrix, settings, pace);
  const count = leaders.length;
  if (count > MAX_K) {
    const t2 = (await estimate()).best;
    const larger = thresholdsFrom(t2 > thresholds.t2 ? t2 : 2 * thresholds.t2);
    throw new Problem('canopy.tooMany', { count, limit: MAX_K, ...larger });
  }
  return {
    centers: leaders.map((row) => Array.from(rowOf(matrix, row))),
    resolved: thresholds,
    notices: [message('canopy.chose', { count, ...thresholds }), ...notices],
  };
}
