import type { Workshop } from '../../core/crew';
import { type Matrix, takeRows } from '../../core/matrix';
import { Random } from '../../core/random';
import { centerAt } from '../kmeans/geometry';
import { recountSse } from '../kmeans/sse';
import type { FitSettings } from '../settings';
import { type Halves, halve, wholeOf } from './halve';
import type { Node } from './tree';

/** A tree of clusters as it grows, with the rows of each leaf. */
export class Growth {
  readonly nodes: Node[] = [];
  /** By cluster number. */
  readonly leaves: Node[] = [];
  distances = 0;
  private readonly matrix: Matrix;
  private readonly settings: FitSettings;
  private readonly workshop: Workshop;
  private readonly random: Random;
  private readonly members: Int32Array[] = [];
  private readonly tried = new Map<Node, Halves | undefined>();

  constructor(matrix: Matrix, settings: FitSettings, workshop: Workshop) {
    this.matrix = matrix;
    this.settings = settings;
    this.workshop = workshop;
    this.random = new Random(settings.seed);
  }

  /** Makes one cluster of every row. */
  async plant(): Promise<void> {
    const { matrix, settings } = this;
    const members = new Int32Array(matrix.rows);
    for (let row = 0; row < members.length; row++) members[row] = row;
    const { center, cost } = await wholeOf(matrix, settings, this.workshop);
    await this.add({ parent: null, step: 0, cluster: 0, center, cost }, members);
  }

  /** Finds the best cut of each leaf that has not been tried yet. */
  async tryLeaves(): Promise<void> {
    for (const leaf of this.leaves) {
      if (this.tried.has(leaf)) continue;
      const halves = await halve(this.rowsOf(leaf), this.settings, this.random, this.workshop);
      this.tried.set(leaf, halves);
      if (!halves) continue;
      const { divider, centers, costs } = halves;
      leaf.cut = { divider, centers, costs };
      this.distances += halves.distances;
    }
  }

  /** Replaces a leaf that has a cut with its two halves. */
  async bisect(leaf: Node, step: number): Promise<Node[]> {
    const { sides, sizes, centers, costs } = this.tried.get(leaf) as Halves;
    this.tried.delete(leaf);
    const members = this.members[leaf.cluster];
    const sorted = new Int32Array(members.length);
    const next = Int32Array.of(0, sizes[0]);
    for (let i = 0; i < members.length; i++) sorted[next[sides[i]]++] = members[i];
    members.set(sorted);

    const parent = this.nodes.indexOf(leaf);
    const half = (side: number, cluster: number, own: Int32Array): Promise<Node> => {
      const center = centerAt(centers, this.matrix.dims, side);
      return this.add({ parent, step, cluster, center, cost: costs[side] }, own);
    };
    leaf.children = [
      await half(0, leaf.cluster, members.subarray(0, sizes[0])),
      await half(1, this.leaves.length, members.subarray(sizes[0])),
    ];
    return leaf.children;
  }

  labels(): Int32Array {
    const labels = new Int32Array(this.matrix.rows);
    for (const [cluster, members] of this.members.entries()) {
      for (let i = 0; i < members.length; i++) labels[members[i]] = cluster;
    }
    return labels;
  }

  private async add(fields: Omit<Node, 'size' | 'sse'>, members: Int32Array): Promise<Node> {
    const node = { ...fields, size: members.length, sse: fields.cost };
    this.nodes.push(node);
    this.leaves[node.cluster] = node;
    this.members[node.cluster] = members;
    if (this.settings.metric !== 'euclidean') {
      node.sse = await recountSse(this.rowsOf(node), { centers: node.center }, this.workshop.pace);
    }
    return node;
  }

  private rowsOf({ parent, cluster }: Node): Matrix {
    return parent === null ? this.matrix : takeRows(this.matrix, this.members[cluster]);
  }
}
