import { Mark, NOISE } from '../methods/run';
import { distance, squaredDistance } from '../core/distance';
import { rowOf } from '../core/matrix';
import { message } from '../messages/message';
import { centersOf, eachRow, findRow, type Moment, rowAt, type Working } from './moment';
import { distanceEquation, indexed, numeral, vector } from './notation';

// The workings of the methods that look within a radius.

async function within(
  moment: Moment,
  center: Float64Array,
  radius: number,
): Promise<{ count: number; sum: Float64Array }> {
  const sum = new Float64Array(center.length);
  let count = 0;
  await eachRow(moment, (point) => {
    if (distance(point, center, moment.settings.metric) > radius) return;
    count++;
    for (let j = 0; j < sum.length; j++) sum[j] += point[j];
  });
  return { count, sum };
}

/** Where one row stands with the newest canopy; by default a row between its two circles. */
export async function covering(moment: Moment): Promise<Working> {
  const { matrix, run, step, settings, focus, nameOf } = moment;
  const [t1, t2] = [settings.t1!, settings.t2!];
  const centers = run.steps[step].centers;
  const leader = centers.subarray(-matrix.dims);
  const zoneOf = (point: Float64Array): 'tight' | 'loose' | 'outside' => {
    const gap = distance(point, leader, settings.metric);
    if (gap <= t2) return 'tight';
    return gap <= t1 ? 'loose' : 'outside';
  };
  const row = focus ?? Math.max(0, await findRow(moment, (point) => zoneOf(point) === 'loose'));
  const point = rowOf(matrix, row);
  const name = `d(x, ${indexed('c', centers.length / matrix.dims - 1)})`;
  return {
    setup: message('learn.work.row', { name: nameOf(row), at: vector(point) }),
    equations: [distanceEquation(name, point, leader, settings.metric)],
    conclusion: message(`learn.work.${zoneOf(point)}`, { t1, t2 }),
  };
}

/** One shift of the drawn window that moved furthest, or only its count before the first shift. */
export async function shifting(moment: Moment): Promise<Working> {
  const { run, step, settings } = moment;
  const bandwidth = settings.bandwidth!;
  const from = centersOf(moment, run.steps[Math.max(0, step - 1)].centers);
  const to = centersOf(moment, run.steps[step].centers);
  const shifts = from.map((at, window) => squaredDistance(at, to[window]));
  const at = from[shifts.indexOf(Math.max(...shifts))];
  const { count, sum } = await within(moment, at, bandwidth);
  const working: Working = {
    setup: message('learn.work.window', { at: vector(at) }),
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
export function absorbing(moment: Moment): Working {
  const { run, step, settings } = moment;
  const modes = centersOf(moment, run.steps[step].centers);
  const pairs = centersOf(moment, run.steps[step - 1].centers).map((at) => {
    const gaps = modes.map((mode) => squaredDistance(at, mode));
    const mode = gaps.reduce((best, gap, index) => (gap < gaps[best] ? index : best), 0);
    return { at, mode, gap: gaps[mode] };
  });
  const { at, mode } = pairs.reduce((most, pair) => (pair.gap > most.gap ? pair : most));
  const center = indexed('c', mode);
  return {
    setup: message('learn.work.window', { at: vector(at) }),
    equations: [distanceEquation(`d(w, ${center})`, at, modes[mode], 'euclidean')],
    conclusion: message('learn.work.absorbed', { bandwidth: settings.bandwidth!, center }),
  };
}

async function searchedRow(moment: Moment): Promise<number> {
  const [shape] = moment.frame.shapes;
  if (shape?.type === 'ball') return rowAt(moment, shape.center);
  return shape?.type === 'spot' ? rowAt(moment, shape.at) : moment.frame.labels.indexOf(NOISE);
}

/** DBSCAN's test for a core point. */
export async function counting(moment: Moment): Promise<Working> {
  const { matrix, run, settings, focus, nameOf } = moment;
  const row = focus ?? Math.max(0, await searchedRow(moment));
  const point = rowOf(matrix, row);
  const [eps, minPts] = [settings.eps!, settings.minPts!];
  const { count } = await within(moment, point, eps);
  const sparse = run.labels[row] === NOISE ? 'noise' : 'border';
  return {
    setup: message('learn.work.row', { name: nameOf(row), at: vector(point) }),
    equations: [['n(x)', `#{y : d(x, y) ≤ ${numeral(eps)}}`, numeral(count)]],
    conclusion: message(`learn.work.${count >= minPts ? 'core' : sparse}`, { n: count, minPts }),
  };
}

export function tallying(moment: Moment): Working | Promise<Working> {
  if (moment.focus !== null) return counting(moment);
  const { labels, marks } = moment.frame;
  let [border, noise] = [0, 0];
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] === NOISE) noise++;
    else if (marks?.[row] === Mark.border) border++;
  }
  const parts = [labels.length - border - noise, border, noise];
  return {
    setup: message('learn.work.tally'),
    equations: [['n', parts.map(numeral).join(' + '), numeral(labels.length)]],
  };
}
