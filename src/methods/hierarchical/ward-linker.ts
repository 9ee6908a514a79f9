import { type Matrix, takeRows } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { Tree } from '../../spatial/tree';
import { type Linker, NONE } from './chain';

/**
 * Ward's cost depends only on two clusters' means and sizes, so it needs no matrix: the means are
 * kept in a k-d tree. A gap is what a merge adds to the SSE. Call `pack` first.
 */
export class WardLinker implements Linker {
  gap = 0;
  readonly packAt = 0.7;
  private readonly means: Matrix;
  private readonly sizes: Int32Array;
  private tree!: Tree;
  /** The slot of each cluster in the tree, and the cluster in each slot. */
  private readonly slots: Int32Array;
  private clusters = new Int32Array(0);

  constructor({ rows, dims, values }: Matrix, leafSizes: Int32Array) {
    this.means = { rows, dims, values: values.slice() };
    this.sizes = leafSizes.slice();
    this.slots = new Int32Array(rows);
  }

  nearest(cluster: number, below: number): number {
    const { searches, measured } = this.tree.kernel;
    this.tree.aim(cluster, this.means.values);
    const slot = searches.cheapestMerge(this.slots[cluster], below);
    this.gap = measured[0];
    return slot === NONE ? NONE : this.clusters[slot];
  }

  /** As in SciPy, two single rows merge at the height of their distance. */
  heightOf(gap: number): number {
    return Math.sqrt(2 * gap);
  }

  merge(gone: number, kept: number): void {
    const { tree, sizes, slots } = this;
    const { dims, values } = this.means;
    sizes[kept] += sizes[gone];
    const share = sizes[gone] / sizes[kept];
    for (let j = 0; j < dims; j++) {
      values[kept * dims + j] += (values[gone * dims + j] - values[kept * dims + j]) * share;
    }
    const { searches, weights } = tree.kernel;
    tree.aim(kept, values);
    searches.moveToQuery(slots[kept]);
    searches.remove(slots[gone]);
    weights[slots[kept]] = sizes[kept];
  }

  async pack(left: Int32Array, pace: Pace): Promise<void> {
    this.tree = await Tree.build({ ...takeRows(this.means, left), metric: 'euclidean' }, pace);
    const { searches, weights, nodes } = this.tree.kernel;
    this.clusters = this.tree.order.map((row) => left[row]);
    this.clusters.forEach((cluster, slot) => {
      this.slots[cluster] = slot;
      weights[slot] = this.sizes[cluster];
    });
    searches.summarizeJoining(nodes.length / 4);
  }
}
