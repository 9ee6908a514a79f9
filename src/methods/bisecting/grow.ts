import type { Metric } from '../../core/distance';
import type { Matrix } from '../../core/matrix';
import type { JobContext } from '../../core/pool';
import { type MessageKey, type MessageParams, message } from '../../messages/message';
import { total } from '../kmeans/geometry';
import { measureOf, shareFallen, shownCost } from '../kmeans/wording';
import type { Step } from '../run';
import type { FitSettings } from '../settings';
import { Held } from '../shared/held';
import { Growth } from './growth';
import { bestLeaf, centersOf, gainOf, type Node } from './tree';

/** A tree of `k` clusters. That of any smaller k is its beginning. */
export interface Grown {
  k: number;
  /** No cluster can be cut again. */
  stuck: boolean;
  /** The root, then the two halves of each cut in turn. */
  nodes: Node[];
  labels: Int32Array;
  /** The start, then two for each cut. */
  steps: Step[];
  /** The distances computed after 0, 1, 2… cuts. */
  distances: number[];
}

export const costOf = (leaves: Node[]): number => total(leaves.map(({ cost }) => cost));
export const sseOf = (leaves: Node[]): number => total(leaves.map(({ sse }) => sse));

export function stepOf(
  leaves: Node[],
  metric: Metric,
  kind: string,
  key: MessageKey,
  params: MessageParams,
): Step {
  const figures = {
    ...params,
    measure: measureOf(metric),
    cost: shownCost(costOf(leaves), metric),
  };
  return {
    kind,
    sentence: message(key, figures),
    centers: centersOf(leaves),
    sse: metric === 'euclidean' ? sseOf(leaves) : undefined,
  };
}

/** Tries cutting every cluster in two, and makes the cut that gains most, until there are k. */
async function grow(matrix: Matrix, settings: FitSettings, context: JobContext): Promise<Grown> {
  const { k, metric } = settings;
  const growth = new Growth(matrix, settings, context);
  const { nodes, leaves } = growth;
  await growth.plant();
  const steps = [stepOf(leaves, metric, 'start', 'bisecting.start', { count: matrix.rows })];
  const distances = [0];
  while (leaves.length < k) {
    await growth.tryLeaves();
    const best = bestLeaf(leaves);
    if (!best) break;
    const count = leaves.filter(({ cut }) => cut).length;
    const gain = shownCost(gainOf(best), metric);
    steps.push(
      stepOf(leaves, metric, 'candidates', 'bisecting.candidates', {
        count,
        size: best.size,
        gain,
      }),
    );

    const before = costOf(leaves);
    const [first, second] = await growth.bisect(best, steps.length);
    const fall = shareFallen(before, costOf(leaves));
    const figures = { size: best.size, first: first.size, second: second.size, fall };
    steps.push(stepOf(leaves, metric, 'bisect', 'bisecting.bisect', figures));
    distances.push(growth.distances);
    // Each level of the tree takes about as long as the one before.
    context.pace.progress(Math.log(leaves.length) / Math.log(k));
  }
  return {
    k: leaves.length,
    stuck: leaves.length < k,
    nodes,
    labels: growth.labels(),
    steps,
    distances,
  };
}

const trees = new Held<Grown>();

/** A tree of at least `settings.k` clusters, if the rows allow as many. */
export function treeOf(matrix: Matrix, settings: FitSettings, context: JobContext): Promise<Grown> {
  const { metric, seed, restarts, maxIter, tol } = settings;
  return trees.get(
    matrix,
    [metric, seed, restarts, maxIter, tol],
    () => grow(matrix, settings, context),
    ({ k, stuck }) => stuck || k >= settings.k,
  );
}
