import { type Matrix, takeRows } from '../../core/matrix';
import { type Pace, stage } from '../../core/pace';
import { Problem } from '../../core/problem';
import { type Message, message } from '../../messages/message';
import { centersRule } from '../rule';
import { assignRows } from '../shared/assign';
import { evenlySpaced } from '../shared/drawing';
import { flawNotices, flawOf, remedy } from '../shared/flaws';
import { type Estimate, requirePositive } from '../shared/lengths';
import { summarize } from '../shared/summary';
import { Tree } from '../../spatial/tree';
import type { Method } from '../run';
import type { FitSettings } from '../settings';
import { estimateBandwidth } from './bandwidth';
import { Climb } from './climb';
import { mergeWindows } from './modes';
import { climbingFrame, DRAWN_WINDOWS, modesFrame } from './replay';
import { gridSeeds } from './seeds';

/** Shifts up to here get a step each. Later ones, when few windows still creep, share steps. */
const SINGLE_SHIFTS = 30;
const SHIFTS_PER_LATE_STEP = 10;

interface Seeded {
  seeds: Matrix;
  seeding: FitSettings['seeding'];
  sentence: Message;
}

async function placeSeeds(
  tree: Tree,
  bandwidth: number,
  settings: FitSettings,
  pace: Pace,
): Promise<Seeded> {
  const { rows, dims, values } = tree.space;
  const grid = settings.seeding === 'bins' ? await gridSeeds(tree, bandwidth, pace) : null;
  // With most grid points out of reach, whole clusters can go unseeded. A run that picks its own
  // bandwidth avoids that risk; one that is given a bandwidth keeps the grid while any point works.
  const risky = settings.bandwidth === null && grid !== null && grid.empty > grid.seeds.rows;
  if (grid && grid.seeds.rows > 0 && !risky) {
    const sentence = message('meanShift.seedGrid', { count: grid.seeds.rows, bandwidth });
    return { seeds: grid.seeds, seeding: 'bins', sentence };
  }
  const key = grid ? 'meanShift.seedInstead' : 'meanShift.seedRows';
  return {
    seeds: { rows, dims, values: values.slice() },
    seeding: risky ? 'all' : settings.seeding,
    sentence: message(key, { count: rows, bandwidth }),
  };
}

export const meanShift: Method = async function* (matrix, settings, { pace, pool }) {
  if (settings.metric !== 'euclidean') throw new Problem('meanShift.metric');
  requirePositive('bandwidth', settings.bandwidth);

  const tree = await Tree.build({ ...matrix, metric: 'euclidean' }, stage(pace, 0, 0.15));
  const estimate = (at: number): Promise<Estimate> => estimateBandwidth(tree, stage(pace, at));
  const bandwidth = settings.bandwidth ?? (await estimate(0.15)).best;
  const { seeds, seeding, sentence } = await placeSeeds(
    tree,
    bandwidth,
    settings,
    stage(pace, 0.2),
  );
  const climb = new Climb(tree, seeds, bandwidth);
  const drawn = evenlySpaced(0, seeds.rows, DRAWN_WINDOWS);
  const path = [takeRows(seeds, drawn).values];
  yield { kind: 'seed', sentence, centers: path[0] };

  // As in scikit-learn, the limit counts the shifts after the first.
  const limit = settings.maxIter + 1;
  const climbed = (shifts: number): number => 0.9 - 0.7 * 0.9 ** shifts;
  let shifts = 0;
  while (climb.moving.length > 0 && shifts < limit) {
    const longest = await climb.shift(stage(pace, climbed(shifts), climbed(++shifts)));
    const moving = climb.moving.length;
    const last = moving === 0 || shifts === limit;
    if (shifts > SINGLE_SHIFTS && shifts % SHIFTS_PER_LATE_STEP !== 0 && !last) continue;
    path.push(takeRows(seeds, drawn).values);
    const params = { shifts, longest, moving, windows: seeds.rows };
    yield { kind: 'shift', sentence: message('meanShift.shift', params), centers: path.at(-1)! };
  }

  const closing = stage(pace, 0.9);
  const { centers, modeOf } = await mergeWindows(climb, bandwidth, closing);
  const k = centers.length / matrix.dims;
  const merged = message('meanShift.merge', { count: k, windows: seeds.rows, bandwidth });
  yield { kind: 'merge', sentence: merged, centers };

  const context = { pace: stage(pace, 0.9, 1), pool };
  const labels = await assignRows(matrix, centers, 'euclidean', context);
  const summary = await summarize(matrix, labels, k, stage(pace, 1), centers);
  const moving = climb.moving.length;
  const stopped =
    moving > 0
      ? message('meanShift.limit', { count: k, moving, maxIter: settings.maxIter })
      : message('meanShift.done', { count: k, shifts });
  yield { kind: 'done', sentence: stopped, centers, sse: summary.sse };

  const flaw = flawOf(k, matrix.rows);
  const better = flaw && remedy(flaw, await estimate(1), bandwidth);
  const replay = {
    matrix,
    bandwidth,
    path,
    modes: Int32Array.from(drawn, modeOf),
    centers,
    labels,
  };
  return {
    k,
    labels,
    ...summary,
    resolved: { bandwidth, seeding },
    notices: [...flawNotices(flaw, k), ...(moving > 0 ? [stopped] : [])],
    suggestion: better
      ? { text: message('meanShift.try', { bandwidth: better }), change: { bandwidth: better } }
      : undefined,
    rule: centersRule(centers, matrix.dims, 'euclidean'),
    frameAt: async (step) =>
      step < path.length ? climbingFrame(replay, step) : modesFrame(replay, step > path.length),
  };
};
