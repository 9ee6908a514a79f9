import { distance } from '../../core/distance';
import { rowOf } from '../../core/matrix';
import { message } from '../../messages/message';
import { distanceEquation, indexed, vector } from '../shared/notation';
import { findRow, type ShownStep, type Working } from '../shared/shown-step';
import { assigning } from '../shared/workings';
import type { Teaching } from '../define';

/** Where one row stands with the newest canopy; by default a row between its two circles. */
async function covering(shown: ShownStep): Promise<Working> {
  const { matrix, run, step, settings, focus, nameOf } = shown;
  const [t1, t2] = [settings.t1!, settings.t2!];
  const centers = run.steps[step].centers;
  const leader = centers.subarray(-matrix.dims);
  const zoneOf = (point: Float64Array): 'tight' | 'loose' | 'outside' => {
    const gap = distance(point, leader, settings.metric);
    if (gap <= t2) return 'tight';
    return gap <= t1 ? 'loose' : 'outside';
  };
  const row = focus ?? Math.max(0, await findRow(shown, (point) => zoneOf(point) === 'loose'));
  const point = rowOf(matrix, row);
  const name = `d(x, ${indexed('c', centers.length / matrix.dims - 1)})`;
  return {
    setup: message('learn.work.row', { name: nameOf(row), at: vector(point) }),
    equations: [distanceEquation(name, point, leader, settings.metric)],
    conclusion: message(`canopy.work.${zoneOf(point)}`, { t1, t2 }),
  };
}

export const teaching: Teaching = {
  workings: { canopy: covering, done: assigning },
  distances: ({ run, step, settings }) =>
    run.steps[step].kind === 'canopy'
      ? { against: 'canopies', radius: settings.t1! }
      : { against: 'centers' },
};
