import { blockSize, inBlocksOf } from '../core/blocks';
import { type Pace, stage } from '../core/pace';
import { type NeighborKernel, neighborKernel } from '../kernels/neighbors';
import { placeDirection, reduced, type Space, unreduced } from './space';
import { shapeTree } from './tree-shape';

/**
 * The spatial index of every neighbour method: a k-d tree with tight boxes, whose memory is linear
 * in rows. Aim it at a point, then ask. "Within" includes the boundary.
 */
export class Tree {
  /** Searches that fit between two looks at the clock, even if each visits every row. */
  readonly block: number;
  /** `take` stops once it has this many rows, so that its caller can rest and ask again. */
  readonly portion: number;

  private constructor(
    readonly space: Space,
    /** For the searches that work on slots and reduced distances, as spanning trees do. */
    readonly kernel: NeighborKernel,
  ) {
    this.block = blockSize((space.rows * space.dims) / 8);
    this.portion = blockSize(4 * space.dims);
  }

  static async build(space: Space, pace: Pace): Promise<Tree> {
    const { rows, dims, values, metric } = space;
    // Boxes rule out less as dimensions grow, so scanning longer leaves pays.
    const leafSize = dims <= 3 ? 32 : 64;
    const { order, nodes } = await shapeTree(space, leafSize, stage(pace, 0, 0.8));
    const kernel = neighborKernel(rows, dims, nodes.length / 4, metric === 'manhattan');
    kernel.nodes.set(nodes);
    kernel.ids.set(order);
    const { points } = kernel;
    const block = blockSize(leafSize * dims * 4);
    await inBlocksOf(block, nodes.length / 4, stage(pace, 0.8, 1), (from, to) => {
      for (let at = from * 4; at < to * 4; at += 4) {
        if (nodes[at + 3] !== 0) continue;
        const start = nodes[at];
        const size = nodes[at + 1];
        for (let i = 0; i < size; i++) {
          const source = order[start + i] * dims;
          for (let j = 0; j < dims; j++) points[start * dims + j * size + i] = values[source + j];
        }
      }
    });
    const tree = new Tree(space, kernel);
    await tree.restore(stage(pace, 1));
    return tree;
  }

  /** The rows, with neighbours close together: searching in this order keeps the cache warm. */
  get order(): Int32Array {
    return this.kernel.ids;
  }

  /** Where `take` writes its rows. The next search overwrites them. */
  get found(): Int32Array {
    return this.kernel.listed;
  }

  /** Where `sum` writes the sum of its rows. The next search overwrites it. */
  get total(): Float64Array {
    return this.kernel.total;
  }

  /** Aims at one of the tree's own rows, or at a row of other points in the same space. */
  aim(row: number, values = this.space.values): void {
    const { query } = this.kernel;
    const { dims } = this.space;
    for (let j = 0; j < dims; j++) query[j] = values[row * dims + j];
  }

  /** Aims at a point of the scaled space. */
  aimAt(point: Float64Array): void {
    if (this.space.metric === 'cosine') placeDirection(point, this.kernel.query);
    else this.kernel.query.set(point);
  }

  /** Removes the rows within `radius` and counts them. Only `take` may follow, until `restore`. */
  take(radius: number): number {
    return this.kernel.searches.list(reduced(radius, this.space.metric), 1, this.portion);
  }

  async restore(pace: Pace): Promise<void> {
    const { nodes, searches } = this.kernel;
    const last = nodes.length / 4 - 1;
    await inBlocksOf(blockSize(64 * this.space.dims), last, pace, (from, to) => {
      for (let i = from; i < to; i++) searches.summarize(last - i);
    });
  }

  /** The rows within `radius`, until the next search. */
  list(radius: number): Int32Array {
    const { rows, metric } = this.space;
    return this.found.subarray(0, this.kernel.searches.list(reduced(radius, metric), 0, rows));
  }

  /** Adds up and counts the rows within `radius`, a whole box at a time where it can. */
  sum(radius: number): number {
    return this.kernel.searches.sum(reduced(radius, this.space.metric));
  }

  hasAtLeast(rows: number, radius: number): boolean {
    if (rows > this.space.rows) return false;
    return this.kernel.searches.hasAtLeast(reduced(radius, this.space.metric), rows) !== 0;
  }

  /** The nearest row, or the first of several. */
  nearest(): number {
    return this.kernel.searches.nearest();
  }

  /** The distance to the `rank`th nearest row, from 1; to the furthest if there are fewer. */
  rankedDistance(rank: number): number {
    const { rows, metric } = this.space;
    return unreduced(this.kernel.searches.rankedDistance(Math.min(rank, rows), 0), metric);
  }
}
