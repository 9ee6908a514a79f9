import { inBlocks } from '../../core/blocks';
import { DisjointSets } from '../../core/disjoint-sets';
import type { Pace } from '../../core/pace';
import { placesByKey } from '../../core/sort';
import type { Edges } from '../../spatial/spanning-tree';

/**
 * A binary tree, numbered as SciPy's linkage matrix is: the leaves come first, and merge `i` makes
 * node `leaves + i`. Heights never fall, and the last node is the root.
 */
export interface Merges {
  leaves: number;
  /** Per merge: its two nodes, its height, and its place among the edges that it came from. */
  left: Int32Array;
  right: Int32Array;
  heights: Float64Array;
  edges: Int32Array;
  /** Per node: the rows under it. */
  sizes: Int32Array;
}

/** Joins the leaves along a tree's edges, shortest first. A leaf is one row unless it has a size. */
export async function mergesAlong(
  { from, to, lengths }: Edges,
  pace: Pace,
  leafSizes?: ArrayLike<number>,
): Promise<Merges> {
  const count = lengths.length;
  const leaves = count + 1;
  const edges = await placesByKey(lengths, pace);
  const left = new Int32Array(count);
  const right = new Int32Array(count);
  const heights = new Float64Array(count);
  const sizes = new Int32Array(leaves + count).fill(1);
  if (leafSizes) sizes.set(leafSizes);
  const sets = new DisjointSets(leaves);
  const nodeOfSet = new Int32Array(leaves);
  for (let leaf = 0; leaf < leaves; leaf++) nodeOfSet[leaf] = leaf;
  await inBlocks(count, 4, pace, (first, end) => {
    for (let merge = first; merge < end; merge++) {
      const a = sets.find(from[edges[merge]]);
      const b = sets.find(to[edges[merge]]);
      left[merge] = Math.min(nodeOfSet[a], nodeOfSet[b]);
      right[merge] = Math.max(nodeOfSet[a], nodeOfSet[b]);
      heights[merge] = lengths[edges[merge]];
      sizes[leaves + merge] = sizes[left[merge]] + sizes[right[merge]];
      sets.join(a, b);
      nodeOfSet[Math.min(a, b)] = leaves + merge;
    }
  });
  return { leaves, left, right, heights, edges, sizes };
}
