import { squaredDistance } from '../../core/distance';
import { message } from '../../messages/message';
import { distanceEquation, indexed, numeral, vector } from '../shared/notation';
import { centersOf, type ShownStep, type Working } from '../shared/shown-step';
import { assigning, within } from '../shared/workings';
import type { Teaching } from '../define';

/** One shift of the drawn window that moved furthest, or only its count before the first shift. */
async function shifting(shown: ShownStep): Promise<Working> {
  const { run, step, settings } = shown;
  const bandwidth = settings.bandwidth!;
  const from = centersOf(shown, run.steps[Math.max(0, step - 1)].centers);
  const to = centersOf(shown, run.steps[step].centers);
  const shifts = from.map((at, window) => squaredDistance(at, to[window]));
  const at = from[shifts.indexOf(Math.max(...shifts))];
  const { count, sum } = await within(shown, at, bandwidth);
  const working: Working = {
    setup: message('meanShift.work.window', { at: vector(at) }),
    equations: [['n', `#{x : d(x, w) ≤ ${numeral(bandwidth)}}`, numeral(count)]],
  };
  if (step > 0 && count > 0) {
    working.equations.push([
      'w′',
      { over: 'Σ x', under: 'n' },
      { over: vector(sum), under: numeral(count) },
      vector(sum.map((value) => value / count)),
    ]);
  }
  return working;
}

/** The drawn window that ended furthest from the mode that takes it in. */
function absorbing(shown: ShownStep): Working {
  const { run, step, settings } = shown;
  const modes = centersOf(shown, run.steps[step].centers);
  const pairs = centersOf(shown, run.steps[step - 1].centers).map((at) => {
    const gaps = modes.map((mode) => squaredDistance(at, mode));
    const mode = gaps.reduce((best, gap, index) => (gap < gaps[best] ? index : best), 0);
    return { at, mode, gap: gaps[mode] };
  });
  const { at, mode } = pairs.reduce((most, pair) => (pair.gap > most.gap ? pair : most));
  const center = indexed('c', mode);
  return {
    setup: message('meanShift.work.window', { at: vector(at) }),
    equations: [distanceEquation(`d(w, ${center})`, at, modes[mode], 'euclidean')],
    conclusion: message('meanShift.work.absorbed', { bandwidth: settings.bandwidth!, center }),
  };
}

export const teaching: Teaching = {
  workings: { seed: shifting, shift: shifting, merge: absorbing, done: assigning },
  distances: ({ frame, settings }) =>
    frame.centerClusters
      ? { against: 'windows', radius: settings.bandwidth! }
      : { against: 'centers' },
};
