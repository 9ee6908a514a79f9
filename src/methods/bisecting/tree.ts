import type { Metric } from '../../core/distance';
import { message } from '../../messages/message';
import { centerAt, total } from '../kmeans/geometry';
import { shownCost } from '../kmeans/wording';
import type { Side, SplitsRule } from '../rule';
import type { Frame, Shape } from '../run';
import type { Halves } from './halve';

/** With more candidates than this, only the best has its figure written beside it. */
const MOST_CAPTIONS = 8;

/** A cluster, from the step at which it appears until it is cut. */
export interface Node {
  parent: number | null;
  step: number;
  cluster: number;
  size: number;
  sse: number;
  center: Float64Array;
  /** What the metric minimises, which `sse` equals for Euclidean distance. */
  cost: number;
  /** Its best cut, if it was tried and has one. */
  cut?: Pick<Halves, 'divider' | 'centers' | 'costs'>;
  /** The first keeps this node's cluster number. */
  children?: [Node, Node];
}

export function gainOf({ cost, cut }: Node): number {
  return cut ? cost - total(cut.costs) : -Infinity;
}

/** The leaf whose cut gains most, if any has a cut. */
export function bestLeaf(leaves: Node[]): Node | undefined {
  const best = leaves.reduce((most, leaf) => (gainOf(leaf) > gainOf(most) ? leaf : most));
  return best.cut && best;
}

export function centersOf(leaves: Node[]): Float64Array {
  const dims = leaves[0].center.length;
  const centers = new Float64Array(leaves.length * dims);
  for (const { center, cluster } of leaves) centers.set(center, cluster * dims);
  return centers;
}

/** A point goes down the tree, taking the nearer side of each cut made by `step`. */
export function ruleOf(nodes: Node[], step: number, metric: Metric): SplitsRule {
  const parents = nodes.filter(({ children }) => children && children[0].step <= step);
  const splits = parents.map(({ children, cut, center }): [Side, Side] => {
    const [first, second] = children!.map((child, side) => ({
      center: [...centerAt(cut!.divider, center.length, side)],
      ...(parents.includes(child) ? { split: parents.indexOf(child) } : { cluster: child.cluster }),
    }));
    return [first, second];
  });
  return { kind: 'splits', metric, splits };
}

function finalLeaves(node: Node): Node[] {
  return node.children ? node.children.flatMap(finalLeaves) : [node];
}

function cutShapes(leaves: Node[], metric: Metric): Shape[] {
  const best = bestLeaf(leaves);
  return leaves.flatMap((leaf): Shape[] => {
    const { cut, cluster, center } = leaf;
    if (!cut) return [];
    const [from, to] = [0, 1].map((side) => centerAt(cut.centers, center.length, side).slice());
    const captioned = leaf === best || leaves.length <= MOST_CAPTIONS;
    const caption = message('bisecting.gain', { gain: shownCost(gainOf(leaf), metric) });
    return [
      { type: 'line', from, to, cluster, dashed: leaf !== best },
      { type: 'spot', at: from, cluster },
      { type: 'spot', at: to, cluster, text: captioned ? caption : undefined },
    ];
  });
}

/** The clusters that exist at a step, by number. */
export function leavesAt(nodes: Node[], index: number): Node[] {
  return nodes
    .filter(({ step, children }) => step <= index && !(children && children[0].step <= index))
    .sort((a, b) => a.cluster - b.cluster);
}

/** Labels for earlier clusters, from those of the whole tree: each is a union of later ones. */
export function labelsOf(leaves: Node[], finalLabels: Int32Array): Int32Array {
  const earlier: number[] = [];
  for (const leaf of leaves) {
    for (const { cluster } of finalLeaves(leaf)) earlier[cluster] = leaf.cluster;
  }
  const lookup = Int32Array.from(earlier);
  const labels = new Int32Array(finalLabels.length);
  for (let row = 0; row < labels.length; row++) labels[row] = lookup[finalLabels[row]];
  return labels;
}

export function frameOf(
  nodes: Node[],
  finalLabels: Int32Array,
  { index, candidates }: { index: number; candidates: boolean },
  metric: Metric,
): Frame {
  const leaves = leavesAt(nodes, index);
  const labels = labelsOf(leaves, finalLabels);
  const trails = leaves.map(({ parent, center }) =>
    Float64Array.from([...(parent === null ? [] : nodes[parent].center), ...center]),
  );
  const shapes = candidates ? cutShapes(leaves, metric) : [];
  return { labels, centers: centersOf(leaves), trails, cells: false, shapes };
}
