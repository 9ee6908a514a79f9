import type { Metric } from '../../core/distance';
import type { Branch, RowHierarchy } from '../hierarchy';
import { fewDistinct, shownCost } from '../kmeans/wording';
import { type Method, NOISE } from '../run';
import { MAX_K } from '../settings';
import { costOf, type Grown, sseOf, stepOf, treeOf } from './grow';
import { centersOf, frameOf, labelsOf, leavesAt, ruleOf } from './tree';

/** The dendrogram's tree grows this many clusters at a time, so that its cut has room to fall. */
const DEPTH_STEP = 24;

/** A cut's height is the rows' usual distance to their centres just before it. */
function hierarchyOf({ nodes, labels }: Grown, k: number, metric: Metric): RowHierarchy {
  const last = 2 * (k - 1);
  const spreadAt = (step: number): number => {
    const mean = shownCost(costOf(leavesAt(nodes, step)), metric) / labels.length;
    return metric === 'euclidean' ? Math.sqrt(mean) : mean;
  };
  const branches: Branch[] = [];
  const branchOfCluster: number[] = [];
  nodes.forEach(({ parent, step, size, cluster, children }, index) => {
    const cutAt = children?.[0].step;
    const own = cutAt !== undefined && cutAt <= last ? NOISE : cluster;
    const height = cutAt === undefined ? 0 : spreadAt(cutAt - 1);
    branches.push({ parent, size, height, cluster: step > last ? branches[parent!].cluster : own });
    branchOfCluster[cluster] = index;
  });
  return {
    measure: 'spread',
    branches,
    levels: Array.from({ length: last + 1 }, (_, step) => spreadAt(step)),
    branchOf: labels.map((cluster) => branchOfCluster[cluster]),
  };
}

export const bisecting: Method = async function* (matrix, settings, context) {
  const { metric } = settings;
  const tree = await treeOf(matrix, settings, context);
  const { nodes } = tree;
  const k = Math.min(settings.k, tree.k);
  const stuck = k < settings.k;
  const last = 2 * (k - 1);
  const leaves = leavesAt(nodes, last);
  yield* tree.steps.slice(0, last + 1);
  yield stepOf(leaves, metric, 'done', stuck ? 'bisecting.stuck' : 'bisecting.done', { count: k });

  const deeper = { ...settings, k: Math.min(MAX_K, (Math.floor(k / DEPTH_STEP) + 1) * DEPTH_STEP) };
  return {
    k,
    labels: labelsOf(leaves, tree.labels),
    centers: centersOf(leaves),
    sizes: leaves.map(({ size }) => size),
    sse: sseOf(leaves),
    distances: tree.distances[k - 1],
    resolved: {},
    notices: stuck ? [fewDistinct(k, settings.k, metric)] : [],
    rule: ruleOf(nodes, last, metric),
    hierarchy: async (later) => hierarchyOf(await treeOf(matrix, deeper, later), k, metric),
    frameAt: async (step) => {
      const index = Math.min(step, last);
      return frameOf(
        nodes,
        tree.labels,
        { index, candidates: tree.steps[index].kind === 'candidates' },
        metric,
      );
    },
  };
};
