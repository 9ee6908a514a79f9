import { toUnitLength } from '../core/directions';
import { nearestTo, total } from '../methods/kmeans/geometry';
import { nearestCenters } from '../methods/kmeans/nearest';
import { measureOf } from '../methods/kmeans/wording';
import type { Frame } from '../methods/run';
import { distance, squaredDistance } from '../core/distance';
import { rowOf } from '../core/matrix';
import { message } from '../messages/message';
import {
  centersOf,
  eachRow,
  findRow,
  frameAfter,
  type Moment,
  rowAt,
  type Working,
} from './moment';
import {
  costOf,
  distanceEquation,
  type Equation,
  indexed,
  MOST_TERMS,
  numeral,
  series,
  squaredIfEuclidean,
  vector,
} from './notation';

// The workings of the methods that keep centres.

const center = (index: number): string => indexed('c', index);
const totalSymbol = ({ settings }: Moment): string =>
  settings.metric === 'euclidean' ? 'SSE' : 'J';

export function placing(moment: Moment): Working {
  const centers = centersOf(moment, moment.frame.centers);
  const first = Math.max(0, centers.length - MOST_TERMS);
  return {
    setup: message('learn.work.placed'),
    equations: centers.slice(first).map((at, i) => [center(first + i), vector(at)]),
  };
}

/** Why the newest centre was picked, for starts that favour distant rows. */
export async function seeding(moment: Moment): Promise<Working> {
  const { matrix, frame, settings, run, step, context } = moment;
  const { init, metric } = settings;
  const spreads = init === 'greedy' || init === 'farthest';
  if (!spreads || run.steps[step].sentence.key !== `kmeans.seed.${init}`) return placing(moment);

  const centers = centersOf(moment, frame.centers);
  const cluster = centers.length - 1;
  const earlier = frame.centers.slice(0, -matrix.dims);
  const nearest = nearestTo(centers[cluster], earlier, metric);
  const equations = [distanceEquation('D(x)', centers[cluster], centers[nearest], metric)];
  const setup = message('learn.work.seed', {
    center: center(cluster),
    at: vector(centers[cluster]),
  });
  if (init === 'farthest') return { setup, equations };

  const labels = await nearestCenters(matrix, earlier, metric, context);
  let sum = 0;
  await eachRow(moment, (point, row) => (sum += costOf(point, centers[labels[row]], metric)));
  const weight = costOf(centers[cluster], centers[nearest], metric);
  const symbol = squaredIfEuclidean('D(x)', metric);
  equations.push([
    'P(x)',
    { over: symbol, under: `Σ ${symbol}` },
    { over: numeral(weight), under: numeral(sum) },
    numeral(weight / sum),
  ]);
  return { setup, equations, conclusion: message('learn.work.odds', { even: 1 / matrix.rows }) };
}

/** A row that has just changed cluster, or else one that does not sit on its centre. */
async function tellingRow(moment: Moment): Promise<number> {
  const { frame, step } = moment;
  const before = step > 0 ? (await frameAfter(moment, -1)).labels : frame.labels;
  const moved = before.findIndex((label, row) => label >= 0 && label !== frame.labels[row]);
  if (moved >= 0) return moved;
  const centers = centersOf(moment, frame.centers);
  const apart = await findRow(moment, (point, row) => {
    const own = centers[frame.labels[row]];
    return own !== undefined && squaredDistance(point, own) > 0;
  });
  return Math.max(0, apart);
}

const MOST_DISTANCES = 3;

export async function assigning(moment: Moment): Promise<Working> {
  const { matrix, run, step, settings, focus, nameOf } = moment;
  const row = focus ?? (await tellingRow(moment));
  const point = rowOf(matrix, row);
  const centers = centersOf(moment, run.steps[step].centers);
  const gaps = centers.map((at) => distance(point, at, settings.metric));
  const near = [...gaps.keys()].sort((a, b) => gaps[a] - gaps[b]).slice(0, MOST_DISTANCES);
  const cluster = nearestTo(point, run.steps[step].centers, settings.metric);
  const key = near.length < centers.length ? 'learn.work.rowNear' : 'learn.work.row';
  return {
    setup: message(key, { name: nameOf(row), at: vector(point), count: near.length }),
    equations: [
      ...near
        .sort((a, b) => a - b)
        .map((c) => distanceEquation(`d(x, ${center(c)})`, point, centers[c], settings.metric)),
      ['argminⱼ d(x, cⱼ)', String(cluster)],
    ],
    conclusion: message('learn.work.joins', { name: nameOf(row), cluster }),
  };
}

/** A row that has just become an empty cluster's centre no longer counts towards its old one. */
async function labelsForUpdate(moment: Moment): Promise<Int32Array> {
  const { frame, run, step } = moment;
  if (run.steps[step - 1]?.kind !== 'relocate') return frame.labels;
  const labels = frame.labels.slice();
  for (const shape of (await frameAfter(moment, -1)).shapes) {
    if (shape.type === 'spot') labels[await rowAt(moment, shape.at)] = shape.cluster ?? 0;
  }
  return labels;
}

/** The centre of the picked row, or else the one that moved furthest. */
export async function averaging(moment: Moment): Promise<Working> {
  const { matrix, run, step, frame, focus } = moment;
  const { metric } = moment.settings;
  const labels = await labelsForUpdate(moment);
  const centers = centersOf(moment, frame.centers);
  const before = centersOf(moment, run.steps[Math.max(0, step - 1)].centers);
  const shifts = centers.map((at, c) => squaredDistance(at, before[c]));
  const cluster = focus === null ? shifts.indexOf(Math.max(...shifts)) : labels[focus];

  const members: Float64Array[] = [];
  const sum = new Float64Array(matrix.dims);
  let count = 0;
  await eachRow(moment, (point, row) => {
    if (labels[row] !== cluster) return;
    if (count++ < MOST_TERMS) members.push(point);
    const term = metric === 'cosine' ? toUnitLength(point.slice(), matrix.dims) : point;
    for (let j = 0; j < sum.length; j++) sum[j] += term[j];
  });
  const listed = (joiner: string): string => series(count, (i) => vector(members[i]), joiner);
  const middle: Record<typeof metric, Equation> = {
    euclidean: [
      { over: 'Σ x', under: 'n' },
      { over: count > MOST_TERMS ? vector(sum) : listed(' + '), under: numeral(count) },
    ],
    manhattan: [`med{${listed(', ')}}`],
    cosine: [
      { over: 'Σ x/‖x‖', under: '‖Σ x/‖x‖‖' },
      { over: vector(sum), under: numeral(Math.sqrt(total([...sum].map((x) => x * x)))) },
    ],
  };
  return {
    setup: message('learn.work.members', { cluster, count }),
    equations: [[center(cluster), ...(count > 0 ? middle[metric] : []), vector(centers[cluster])]],
  };
}

async function costsOf(moment: Moment, frame: Frame): Promise<number[]> {
  const centers = centersOf(moment, frame.centers);
  const costs = centers.map(() => 0);
  await eachRow(moment, (point, row) => {
    const cluster = frame.labels[row];
    costs[cluster] += costOf(point, centers[cluster], moment.settings.metric);
  });
  return costs;
}

export async function totalling(moment: Moment): Promise<Working> {
  const { metric } = moment.settings;
  const costs = await costsOf(moment, moment.frame);
  const rule = `Σ ${squaredIfEuclidean('d(x, c)', metric)}`;
  const parts = costs.length > 1 ? [series(costs.length, (c) => numeral(costs[c]))] : [];
  return {
    setup: message('learn.work.total', { measure: measureOf(metric) }),
    equations: [[totalSymbol(moment), rule, ...parts, numeral(total(costs))]],
  };
}

export async function merging(moment: Moment): Promise<Working> {
  const { metric, merge } = moment.settings;
  const before = await frameAfter(moment, -1);
  const centers = centersOf(moment, before.centers);
  const [a, b] = moment.frame.shapes
    .flatMap((shape) => (shape.type === 'spot' ? [Float64Array.from(shape.at)] : []))
    .map((at) => nearestTo(at, before.centers, metric));
  const equations = [distanceEquation('d(a, b)', centers[a], centers[b], metric)];
  if (merge === 'sse' && metric === 'euclidean') {
    const [m, n] = [a, b].map((c) => before.labels.reduce((sum, l) => sum + Number(l === c), 0));
    const squared = squaredDistance(centers[a], centers[b]);
    equations.push([
      'ΔSSE',
      { over: 'm × n × d(a, b)²', under: 'm + n' },
      { over: [m, n, squared].map(numeral).join(' × '), under: [m, n].map(numeral).join(' + ') },
      numeral((m * n * squared) / (m + n || 1)),
    ]);
  }
  const key = equations.length > 1 ? 'learn.work.pairSized' : 'learn.work.pair';
  return { setup: message(key, { a: center(a), b: center(b) }), equations };
}

/** The gain of the cut that the next step makes. */
export async function cutting(moment: Moment): Promise<Working> {
  const after = await frameAfter(moment, 1);
  const [whole, halves] = [await costsOf(moment, moment.frame), await costsOf(moment, after)];
  const added = whole.length;
  const cluster = moment.frame.labels[after.labels.indexOf(added)];
  const parts = [whole[cluster], halves[cluster], halves[added]];
  const symbol = totalSymbol(moment);
  return {
    setup: message('learn.work.cut', { cluster }),
    equations: [
      [
        'Δ',
        ['C', 'A', 'B'].map((part) => `${symbol}(${part})`).join(' − '),
        parts.map(numeral).join(' − '),
        numeral(parts[0] - parts[1] - parts[2]),
      ],
    ],
  };
}
