import { inBlocks } from '../../core/blocks';
import type { JobContext } from '../../core/pool';
import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { Random } from '../../core/random';
import { centerAt } from '../kmeans/geometry';
import { recountSse } from '../kmeans/recount';
import type { FitSettings } from '../settings';
import { type Halves, halve, wholeOf } from './halve';
import type { Node } from './tree';

/** A poor cut near the root cannot be mended, so larger clusters get more starts. */
const MOST_STARTS = 12;
const LEAST_STARTS = 3;

/** Reorders rows and their numbers so that the `split` rows of side 0 come first. */
function partition(
  { rows, dims, values }: Matrix,
  members: Int32Array,
  { sides, sizes: [split] }: Halves,
  pace: Pace,
): Promise<void> {
  // Listed without a branch, which the processor would guess wrong half of the time.
  const misplaced = new Int32Array(rows + 1);
  let count = 0;
  for (let row = 0; row < rows; row++) {
    misplaced[count] = row;
    count += sides[row] ^ Number(row >= split);
  }
  const pairs = count / 2;
  return inBlocks(pairs, 2 * dims, pace, (from, to) => {
    for (let pair = from; pair < to; pair++) {
      const front = misplaced[pair];
      const back = misplaced[pairs + pair];
      const member = members[front];
      members[front] = members[back];
      members[back] = member;
      for (let a = front * dims, b = back * dims, end = a + dims; a < end; a++, b++) {
        const value = values[a];
        values[a] = values[b];
        values[b] = value;
      }
    }
  });
}

/** A tree of clusters as it grows, with the rows of each leaf. */
export class Growth {
  readonly nodes: Node[] = [];
  /** By cluster number. */
  readonly leaves: Node[] = [];
  distances = 0;
  private readonly matrix: Matrix;
  private readonly settings: FitSettings;
  private readonly context: JobContext;
  private readonly random: Random;
  /** Each leaf's row numbers and values. Below the root, they are runs of one reordered copy. */
  private readonly members: Int32Array[] = [];
  private readonly rows: Matrix[] = [];
  private readonly tried = new Map<Node, Halves | undefined>();

  constructor(matrix: Matrix, settings: FitSettings, context: JobContext) {
    this.matrix = matrix;
    this.settings = settings;
    this.context = context;
    this.random = new Random(settings.seed);
  }

  /** Makes one cluster of every row. */
  async plant(): Promise<void> {
    const { matrix, settings } = this;
    const members = new Int32Array(matrix.rows);
    for (let row = 0; row < members.length; row++) members[row] = row;
    const { center, cost } = await wholeOf(matrix, settings, this.context);
    await this.add({ parent: null, step: 0, cluster: 0, center, cost }, members, matrix);
  }

  /** Finds the best cut of each leaf that has not been tried yet. */
  async tryLeaves(): Promise<void> {
    for (const leaf of this.leaves) {
      if (this.tried.has(leaf)) continue;
      const rows = this.rows[leaf.cluster];
      const starts = Math.max(
        LEAST_STARTS,
        Math.round(MOST_STARTS * Math.sqrt(leaf.size / this.matrix.rows)),
      );
      const halves = await halve(rows, this.settings, starts, this.random, this.context);
      this.tried.set(leaf, halves);
      if (!halves) continue;
      const { divider, centers, costs } = halves;
      leaf.cut = { divider, centers, costs };
      this.distances += halves.distances;
    }
  }

  /** Replaces a leaf that has a cut with its two halves. */
  async bisect(leaf: Node, step: number): Promise<Node[]> {
    const halves = this.tried.get(leaf) as Halves;
    const { sizes, centers, costs } = halves;
    this.tried.delete(leaf);
    const { dims, values } = this.rows[leaf.cluster];
    const members = this.members[leaf.cluster];
    const own = leaf.parent === null ? values.slice() : values;
    await partition({ rows: leaf.size, dims, values: own }, members, halves, this.context.pace);

    const parent = this.nodes.indexOf(leaf);
    const half = (side: number, cluster: number, from: number, to: number): Promise<Node> =>
      this.add(
        { parent, step, cluster, center: centerAt(centers, dims, side), cost: costs[side] },
        members.subarray(from, to),
        { rows: to - from, dims, values: own.subarray(from * dims, to * dims) },
      );
    leaf.children = [
      await half(0, leaf.cluster, 0, sizes[0]),
      await half(1, this.leaves.length, sizes[0], leaf.size),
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

  private async add(
    fields: Omit<Node, 'size' | 'sse'>,
    members: Int32Array,
    rows: Matrix,
  ): Promise<Node> {
    const node = { ...fields, size: members.length, sse: fields.cost };
    this.nodes.push(node);
    this.leaves[node.cluster] = node;
    this.members[node.cluster] = members;
    this.rows[node.cluster] = rows;
    if (this.settings.metric !== 'euclidean') {
      const whole = { labels: new Int32Array(node.size), centers: node.center };
      node.sse = await recountSse(rows, whole, this.context.pace);
    }
    return node;
  }
}
