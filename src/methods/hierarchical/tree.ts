import type { Metric } from '../../core/distance';
import type { Matrix } from '../../core/matrix';
import type { JobContext } from '../../core/pool';
import type { Branch, RowHierarchy } from '../hierarchy';
import { NOISE } from '../run';
import { type FitSettings, MAX_K } from '../settings';
import { Held } from '../shared/held';
import { type Agglomeration, agglomerate } from './agglomerate';

/** A whole tree, with its rows in the order of its dendrogram. */
export interface MergeTree extends Agglomeration {
  /** Each node's rows are a run of `order`, which begins at its start. */
  order: Int32Array;
  starts: Int32Array;
  /** The most clusters that a cut can give without parting identical rows. */
  mostClusters: number;
}

/** Ward's method is defined by the SSE, so it is always Euclidean. */
export const metricOf = ({ linkage, metric }: FitSettings): Metric =>
  linkage === 'ward' ? 'euclidean' : metric;

function ordered(tree: Agglomeration): MergeTree {
  const { leafOf, merges } = tree;
  const { leaves, left, right, sizes, heights } = merges;
  const starts = new Int32Array(sizes.length);
  for (let merge = leaves - 2; merge >= 0; merge--) {
    starts[left[merge]] = starts[leaves + merge];
    starts[right[merge]] = starts[leaves + merge] + sizes[left[merge]];
  }
  const next = starts.slice(0, leaves);
  const order = new Int32Array(leafOf.length);
  for (let row = 0; row < order.length; row++) order[next[leafOf[row]]++] = row;
  return { ...tree, order, starts, mostClusters: leaves - (heights.lastIndexOf(0) + 1) };
}

const trees = new Held<MergeTree>();

export function treeOf(
  matrix: Matrix,
  settings: FitSettings,
  context: JobContext,
): Promise<MergeTree> {
  const { linkage } = settings;
  const metric = metricOf(settings);
  return trees.get(matrix, [linkage, metric], async () =>
    ordered(await agglomerate(matrix, linkage, metric, context)),
  );
}

export function rowsOf({ order, starts, merges }: MergeTree, node: number): Int32Array {
  return order.subarray(starts[node], starts[node] + merges.sizes[node]);
}

/** The nodes that the last `count - 1` merges join, each after its parent, in pairs. */
function topNodes({ merges }: MergeTree, count: number): number[] {
  const { leaves, left, right } = merges;
  const nodes = [2 * leaves - 2];
  for (let merge = leaves - 2; merge >= leaves - count; merge--)
    nodes.push(left[merge], right[merge]);
  return nodes;
}

/** The `k` clusters that are left before the last merges, from left to right in the dendrogram. */
export function cutInto(tree: MergeTree, k: number): number[] {
  const firstUndone = 2 * tree.merges.leaves - k;
  return topNodes(tree, k)
    .filter((node) => node < firstUndone)
    .sort((a, b) => tree.starts[a] - tree.starts[b]);
}

/** Gives each node's rows its place in `nodes`, and any other row `otherwise`. A later node wins. */
export function labelsOf(tree: MergeTree, nodes: number[], otherwise = 0): Int32Array {
  const labels = new Int32Array(tree.order.length).fill(otherwise);
  nodes.forEach((node, label) => {
    const rows = rowsOf(tree, node);
    for (let i = 0; i < rows.length; i++) labels[rows[i]] = label;
  });
  return labels;
}

export function hierarchyOf(
  tree: MergeTree,
  clusters: number[],
  levels: (number | null)[],
): RowHierarchy {
  const { leaves, heights, sizes } = tree.merges;
  const count = Math.min(MAX_K, tree.mostClusters);
  const nodes = topNodes(tree, count);
  const branches: Branch[] = [];
  nodes.forEach((node, index) => {
    const parent = index === 0 ? null : nodes.indexOf(2 * leaves - 1 - Math.ceil(index / 2));
    const inherited = parent === null ? NOISE : branches[parent].cluster;
    branches.push({
      parent,
      size: sizes[node],
      height: node < leaves ? 0 : heights[node - leaves],
      cluster: clusters.includes(node) ? clusters.indexOf(node) : inherited,
      row: sizes[node] === 1 ? rowsOf(tree, node)[0] : undefined,
    });
  });
  const tips = cutInto(tree, count);
  const places = tips.map((node) => nodes.indexOf(node));
  return {
    measure: 'distance',
    branches,
    levels,
    branchOf: labelsOf(tree, tips).map((tip) => places[tip]),
  };
}
