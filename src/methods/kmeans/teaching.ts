import { squaredDistance } from '../../core/distance';
import { message } from '../../messages/message';
import {
  costOf,
  distanceEquation,
  MOST_TERMS,
  numeral,
  squaredIfEuclidean,
  vector,
} from '../shared/notation';
import { centersOf, eachRow, frameAfter, type ShownStep, type Working } from '../shared/shown-step';
import { assigning, averaging, totalling, center } from '../shared/workings';
import type { Teaching } from '../define';
import { nearestTo } from './geometry';
import { nearestCenters } from './nearest';

function placing(shown: ShownStep): Working {
  const centers = centersOf(shown, shown.frame.centers);
  const first = Math.max(0, centers.length - MOST_TERMS);
  return {
    setup: message('kmeans.work.placed'),
    equations: centers.slice(first).map((at, i) => [center(first + i), vector(at)]),
  };
}

/** Why the newest centre was picked, for starts that favour distant rows. */
async function seeding(shown: ShownStep): Promise<Working> {
  const { matrix, frame, settings, run, step, context } = shown;
  const { init, metric } = settings;
  const spreads = init === 'greedy' || init === 'farthest';
  if (!spreads || run.steps[step].sentence.key !== `kmeans.seed.${init}`) return placing(shown);

  const centers = centersOf(shown, frame.centers);
  const cluster = centers.length - 1;
  const earlier = frame.centers.slice(0, -matrix.dims);
  const nearest = nearestTo(centers[cluster], earlier, metric);
  const equations = [distanceEquation('D(x)', centers[cluster], centers[nearest], metric)];
  const setup = message('kmeans.work.seed', {
    center: center(cluster),
    at: vector(centers[cluster]),
  });
  if (init === 'farthest') return { setup, equations };

  const labels = await nearestCenters(matrix, earlier, metric, context);
  let sum = 0;
  await eachRow(shown, (point, row) => (sum += costOf(point, centers[labels[row]], metric)));
  const weight = costOf(centers[cluster], centers[nearest], metric);
  const symbol = squaredIfEuclidean('D(x)', metric);
  equations.push([
    'P(x)',
    { over: symbol, under: `Σ ${symbol}` },
    { over: numeral(weight), under: numeral(sum) },
    numeral(weight / sum),
  ]);
  return { setup, equations, conclusion: message('kmeans.work.odds', { even: 1 / matrix.rows }) };
}

async function merging(shown: ShownStep): Promise<Working> {
  const { metric, merge } = shown.settings;
  const before = await frameAfter(shown, -1);
  const centers = centersOf(shown, before.centers);
  const [a, b] = shown.frame.shapes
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
  const key = equations.length > 1 ? 'kmeans.work.pairSized' : 'kmeans.work.pair';
  return { setup: message(key, { a: center(a), b: center(b) }), equations };
}

export const teaching: Teaching = {
  workings: {
    seed: seeding,
    assign: assigning,
    relocate: placing,
    update: averaging,
    converged: totalling,
    split: totalling,
    merge: merging,
    done: totalling,
  },
  distances: () => ({ against: 'centers' }),
};
