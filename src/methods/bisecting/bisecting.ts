import type { Metric } from '../../core/distance';
import { type MessageKey, type MessageParams, message } from '../../messages/message';
import { total } from '../kmeans/geometry';
import { fewDistinct, measureOf, shareFallen, shownCost } from '../kmeans/wording';
import type { Method, Outcome, Step } from '../run';
import { Growth } from './growth';
import { type Node, bestLeaf, centersOf, ruleOf, frameOf, gainOf } from './tree';

/** Tries cutting every cluster in two, and makes the cut that gains most, until there are k. */
export const bisecting: Method = async function* (matrix, settings, context) {
  const { k, metric } = settings;
  const growth = new Growth(matrix, settings, context);
  const { nodes, leaves } = growth;
  const kinds: string[] = [];
  const cost = (): number => total(leaves.map((leaf) => leaf.cost));
  const sse = (): number => total(leaves.map((leaf) => leaf.sse));
  const step = (kind: string, key: MessageKey, params: MessageParams): Step => {
    kinds.push(kind);
    const figures = { ...params, measure: measureOf(metric), cost: shownCost(cost(), metric) };
    return {
      kind,
      sentence: message(key, figures),
      centers: centersOf(leaves),
      sse: metric === 'euclidean' ? sse() : undefined,
    };
  };

  await growth.plant();
  yield step('start', 'bisecting.start', { count: matrix.rows });
  while (leaves.length < k) {
    await growth.tryLeaves();
    const best = bestLeaf(leaves);
    if (!best) break;
    const count = leaves.filter(({ cut }) => cut).length;
    const gain = shownCost(gainOf(best), metric);
    yield step('candidates', 'bisecting.candidates', { count, size: best.size, gain });

    const before = cost();
    const [first, second] = await growth.bisect(best, kinds.length);
    yield step('bisect', 'bisecting.bisect', {
      size: best.size,
      first: first.size,
      second: second.size,
      fall: shareFallen(before, cost()),
    });
    // Each level of the tree takes about as long as the one before.
    context.pace.progress(Math.log(leaves.length) / Math.log(k));
  }
  const count = leaves.length;
  yield step('done', count < k ? 'bisecting.stuck' : 'bisecting.done', { count });

  const labels = growth.labels();
  return {
    k: count,
    labels,
    centers: centersOf(leaves),
    sizes: leaves.map(({ size }) => size),
    sse: sse(),
    distances: growth.distances,
    resolved: {},
    notices: count < k ? [fewDistinct(count, k, metric)] : [],
    tree: nodes.map((node) => {
      const { parent, cluster, size } = node;
      return { parent, step: node.step, cluster, size, sse: node.sse };
    }),
    ...viewsOf(nodes, kinds, labels, metric),
  };
};

/** Made apart from the generator, so that a kept run does not also keep every leaf's rows. */
function viewsOf(
  nodes: Node[],
  kinds: string[],
  labels: Int32Array,
  metric: Metric,
): Pick<Outcome, 'rule' | 'frameAt'> {
  return {
    rule: ruleOf(nodes, metric),
    frameAt: async (index) =>
      frameOf(nodes, labels, { index, candidates: kinds[index] === 'candidates' }, metric),
  };
}
