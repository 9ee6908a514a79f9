import type { Metric } from '../../core/distance';
import { type Matrix, rowOf } from '../../core/matrix';
import { type Message, message } from '../../messages/message';
import { evenlySpaced, reachShape } from '../shared/drawing';
import { type Frame, Mark, NOISE, UNASSIGNED } from '../run';
import type { Growth } from './grow';

/** About this many steps show the frontier moving, whatever the number of rows. */
const EXPANSIONS = 60;
/** The largest clusters open in a step of their own; the others open together. */
const FEATURED = 20;
const BALLS = 12;

/** One step: it searched the queue's rows from `from` up to `to`. */
export interface GrowthStep {
  kind: 'start' | 'open' | 'expand' | 'noise' | 'done';
  sentence: Message;
  from: number;
  to: number;
}

function featuredClusters(starts: number[]): number[] {
  const size = (cluster: number): number => starts[cluster + 1] - starts[cluster];
  const featured: number[] = [];
  for (let cluster = 0; cluster < starts.length - 1; cluster++) {
    if (featured.length === FEATURED && size(cluster) <= size(featured[FEATURED - 1])) continue;
    featured.push(cluster);
    featured.sort((a, b) => size(b) - size(a)).splice(FEATURED);
  }
  return featured;
}

function* clusterMoments(growth: Growth, cluster: number, stride: number): Generator<GrowthStep> {
  const { reached, starts } = growth;
  const start = starts[cluster];
  const end = starts[cluster + 1];
  const opening = message('dbscan.open', { cluster, count: reached[start] - start - 1 });
  yield { kind: 'open', sentence: opening, from: start, to: start + 1 };
  for (let from = start + 1; from < end; from += stride) {
    const to = Math.min(end, from + stride);
    const size = reached[to - 1] - start;
    const sentence =
      to === end
        ? message('dbscan.complete', { cluster, size })
        : message('dbscan.expand', {
            cluster,
            count: to - from,
            added: reached[to - 1] - reached[from - 1],
            frontier: reached[to - 1] - to,
            size,
          });
    yield { kind: 'expand', sentence, from, to };
  }
}

/** Cuts the finished search into a watchable number of steps. */
export function* growthStepsOf(growth: Growth, eps: number, minPts: number): Generator<GrowthStep> {
  const { labels, core, starts } = growth;
  const k = starts.length - 1;
  const clustered = starts[k];
  const stride = Math.ceil(clustered / EXPANSIONS);
  const featured = featuredClusters(starts);
  yield { kind: 'start', sentence: message('dbscan.start', { eps, minPts }), from: 0, to: 0 };

  for (let first = 0, next = 1; first < k; first = next++) {
    if (featured.includes(first)) {
      yield* clusterMoments(growth, first, stride);
      continue;
    }
    const from = starts[first];
    while (next < k && !featured.includes(next) && starts[next] - from < stride) next++;
    const to = starts[next];
    const params = { count: next - first, first, last: next - 1, size: to - from };
    yield { kind: 'open', sentence: message('dbscan.small', params), from, to };
  }

  const noise = labels.length - clustered;
  const finished = { from: clustered, to: clustered };
  if (noise > 0) {
    const sentence = message('dbscan.noise', { count: noise, share: noise / labels.length });
    yield { kind: 'noise', sentence, ...finished };
  }
  let cores = 0;
  for (let row = 0; row < core.length; row++) cores += core[row];
  const sentence =
    k === 0
      ? message('dbscan.noCore', { eps, minPts })
      : message('dbscan.done', { count: k, core: cores, border: clustered - cores, noise });
  yield { kind: 'done', sentence, ...finished };
}

/** Reached rows take their cluster, and those not yet searched are the frontier. */
export function frameOf(
  matrix: Matrix,
  { labels: final, core, queue, reached }: Growth,
  { kind, from, to }: GrowthStep,
  eps: number,
  metric: Metric,
): Frame {
  const unreached = kind === 'noise' || kind === 'done' ? NOISE : UNASSIGNED;
  const labels = new Int32Array(matrix.rows).fill(unreached);
  const marks = new Uint8Array(matrix.rows);
  const length = to > 0 ? reached[to - 1] : 0;
  for (let place = 0; place < length; place++) {
    const row = queue[place];
    labels[row] = final[row];
    if (place >= to) marks[row] = Mark.active;
    else if (core[row] === 0) marks[row] = Mark.border;
  }
  const shapes = evenlySpaced(from, to, BALLS).map((place) => {
    const row = queue[place];
    const style = { cluster: final[row], dashed: core[row] === 0 };
    return reachShape(rowOf(matrix, row), eps, metric, style);
  });
  // The first step shows how far eps reaches, around the row that will be searched first.
  if (kind === 'start') shapes.push(reachShape(rowOf(matrix, queue[0]), eps, metric, {}));
  return { labels, marks, centers: new Float64Array(), trails: [], cells: false, shapes };
}
