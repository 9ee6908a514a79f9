import { toUnitLength } from '../../core/directions';
import { nearestTo, total } from '../kmeans/geometry';
import { measureOf } from '../kmeans/wording';
import type { Frame } from '../run';
import { distance, squaredDistance } from '../../core/distance';
import { rowOf } from '../../core/matrix';
import { message } from '../../messages/message';
import {
  centersOf,
  eachRow,
  findRow,
  frameAfter,
  type ShownStep,
  rowAt,
  type Working,
} from './shown-step';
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

// The workings that several methods share.

export const center = (index: number): string => indexed('c', index);
export const totalSymbol = ({ settings }: ShownStep): string =>
  settings.metric === 'euclidean' ? 'SSE' : 'J';

/** A row that has just changed cluster, or else one that does not sit on its centre. */
async function tellingRow(shown: ShownStep): Promise<number> {
  const { frame, step } = shown;
  const before = step > 0 ? (await frameAfter(shown, -1)).labels : frame.labels;
  const moved = before.findIndex((label, row) => label >= 0 && label !== frame.labels[row]);
  if (moved >= 0) return moved;
  const centers = centersOf(shown, frame.centers);
  const apart = await findRow(shown, (point, row) => {
    const own = centers[frame.labels[row]];
    return own !== undefined && squaredDistance(point, own) > 0;
  });
  return Math.max(0, apart);
}

const MOST_DISTANCES = 3;

export async function assigning(shown: ShownStep): Promise<Working> {
  const { matrix, run, step, settings, focus, nameOf } = shown;
  const row = focus ?? (await tellingRow(shown));
  const point = rowOf(matrix, row);
  const centers = centersOf(shown, run.steps[step].centers);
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
async function labelsForUpdate(shown: ShownStep): Promise<Int32Array> {
  const { frame, run, step } = shown;
  if (run.steps[step - 1]?.kind !== 'relocate') return frame.labels;
  const labels = frame.labels.slice();
  for (const shape of (await frameAfter(shown, -1)).shapes) {
    if (shape.type === 'spot') labels[await rowAt(shown, shape.at)] = shape.cluster ?? 0;
  }
  return labels;
}

/** The centre of the picked row, or else the one that moved furthest. */
export async function averaging(shown: ShownStep): Promise<Working> {
  const { matrix, run, step, frame, focus } = shown;
  const { metric } = shown.settings;
  const labels = await labelsForUpdate(shown);
  const centers = centersOf(shown, frame.centers);
  const before = centersOf(shown, run.steps[Math.max(0, step - 1)].centers);
  const shifts = centers.map((at, c) => squaredDistance(at, before[c]));
  const cluster = focus === null ? shifts.indexOf(Math.max(...shifts)) : labels[focus];

  const members: Float64Array[] = [];
  const sum = new Float64Array(matrix.dims);
  let count = 0;
  await eachRow(shown, (point, row) => {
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

export async function costsOf(shown: ShownStep, frame: Frame): Promise<number[]> {
  const centers = centersOf(shown, frame.centers);
  const costs = centers.map(() => 0);
  await eachRow(shown, (point, row) => {
    const cluster = frame.labels[row];
    costs[cluster] += costOf(point, centers[cluster], shown.settings.metric);
  });
  return costs;
}

export async function totalling(shown: ShownStep): Promise<Working> {
  const { metric } = shown.settings;
  const costs = await costsOf(shown, shown.frame);
  const rule = `Σ ${squaredIfEuclidean('d(x, c)', metric)}`;
  const parts = costs.length > 1 ? [series(costs.length, (c) => numeral(costs[c]))] : [];
  return {
    setup: message('learn.work.total', { measure: measureOf(metric) }),
    equations: [[totalSymbol(shown), rule, ...parts, numeral(total(costs))]],
  };
}

/** The rows within a radius of a place. */
export async function within(
  shown: ShownStep,
  center: Float64Array,
  radius: number,
): Promise<{ count: number; sum: Float64Array }> {
  const sum = new Float64Array(center.length);
  let count = 0;
  await eachRow(shown, (point) => {
    if (distance(point, center, shown.settings.metric) > radius) return;
    count++;
    for (let j = 0; j < sum.length; j++) sum[j] += point[j];
  });
  return { count, sum };
}
