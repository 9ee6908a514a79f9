import { inBlocks, inBlocksOf } from '../core/blocks';
import { DisjointSets } from '../core/disjoint-sets';
import { type Pace, stage, withoutProgress } from '../core/pace';
import type { JobContext } from '../core/pool';
import { distinctRows } from './distinct';
import { type NearestSlots, nearestSlots } from './nearest-rows';
import { Shadows } from './shadows';
import { unreduced } from './space';
import type { Tree } from './tree';

/** Most edges join near neighbours, so a short list for each row saves most searches. */
const LISTED = { least: 6, most: 16 };
/** Up to this many dimensions, the tree's boxes rule out distant groups by themselves. */
const BOXES_SUFFICE = 3;
const FEW_GROUPS = 128;
const NONE = -1;

/** Edges between rows. */
export interface Edges {
  from: Int32Array;
  to: Int32Array;
  lengths: Float64Array;
}

/** Its edges are in the order found, and those between copies of a row come first. */
export interface SpanningTree extends Edges {
  /** One per row: the distance to its `minSamples`th nearest row, itself included. */
  core: Float64Array;
}

/**
 * Borůvka's algorithm: in each round, every group takes the lightest edge that leaves it. It works
 * on slots and reduced distances.
 */
class Forest {
  readonly edges: Edges;
  edgeCount = 0;
  private readonly sets: DisjointSets;
  /** Per slot: no edge from it to another group is lighter than this, now or later. */
  private readonly floors: Float64Array;
  /** Per slot: the far end of an edge that weighs just its floor, or `NONE`. */
  private readonly partners: Int32Array;
  /** Per slot: how many of its nearest listed neighbours are in its own group. */
  private readonly used: Uint8Array;
  /** Per group: the lightest edge known to leave it. */
  private readonly lightest: Edges;
  private shadows: Shadows | undefined;
  private groupOfPiece: Int32Array = new Int32Array(0);

  constructor(
    private readonly tree: Tree,
    private readonly nearest: NearestSlots,
  ) {
    const { rows } = tree.space;
    this.edges = allocateEdges(rows - 1);
    this.lightest = allocateEdges(rows);
    this.sets = new DisjointSets(rows);
    this.floors = nearest.reaches.slice();
    this.partners = new Int32Array(rows).fill(NONE);
    this.used = new Uint8Array(rows);
    tree.kernel.weights.set(nearest.reaches);
  }

  join(from: number, to: number, length: number): void {
    if (!this.sets.join(from, to)) return;
    this.edges.from[this.edgeCount] = from;
    this.edges.to[this.edgeCount] = to;
    this.edges.lengths[this.edgeCount++] = length;
  }

  async round(pace: Pace): Promise<void> {
    const { kernel, space, block } = this.tree;
    const { groups } = kernel;
    const { lightest, sets } = this;
    await inBlocks(space.rows, 1, pace, (from, to) => {
      for (let slot = from; slot < to; slot++) groups[slot] = sets.find(slot);
    });
    kernel.searches.summarizeJoining(kernel.nodes.length / 4);
    lightest.lengths.fill(Infinity);
    await inBlocks(space.rows, 4, pace, (from, to) => {
      for (let slot = from; slot < to; slot++) this.offerKnown(slot);
    });
    await this.updateShadows(withoutProgress(pace));
    const resting = this.largestGroup();
    await inBlocksOf(block, space.rows, pace, (from, to) => {
      for (let slot = from; slot < to; slot++) if (groups[slot] !== resting) this.search(slot);
    });
    await inBlocks(space.rows, 1, pace, (from, to) => {
      for (let group = from; group < to; group++) {
        if (groups[group] !== group || group === resting) continue;
        this.join(lightest.from[group], lightest.to[group], lightest.lengths[group]);
      }
    });
  }

  /** Once groups are few, their shapes are kept, to show which rows lie too deep to need a search. */
  private async updateShadows(pace: Pace): Promise<void> {
    const { order, space, kernel } = this.tree;
    const { groups } = kernel;
    const count = space.rows - this.edgeCount;
    if (space.dims <= BOXES_SUFFICE || count > Math.min(FEW_GROUPS, 4 * space.dims)) return;
    if (!this.shadows) {
      this.groupOfPiece = groups.filter((group, slot) => group === slot);
      const pieces = new Int32Array(space.rows);
      for (let slot = 0; slot < space.rows; slot++)
        pieces[order[slot]] = this.groupOfPiece.indexOf(groups[slot]);
      this.shadows = await Shadows.of(space, pieces, count, pace);
    }
    this.groupOfPiece = this.groupOfPiece.map((group) => groups[group]);
  }

  /** It has the most rows to search from, and the others reach it without its help. */
  private largestGroup(): number {
    const { groups } = this.tree.kernel;
    const sizes = new Int32Array(groups.length);
    let largest = 0;
    for (let slot = 0; slot < groups.length; slot++) {
      if (++sizes[groups[slot]] > sizes[largest]) largest = groups[slot];
    }
    return largest;
  }

  private offer(from: number, to: number, length: number): void {
    const group = this.tree.kernel.groups[from];
    const { lightest } = this;
    if (length >= lightest.lengths[group]) return;
    lightest.from[group] = from;
    lightest.to[group] = to;
    lightest.lengths[group] = length;
  }

  /** Offers the slot's lightest edge from an earlier round, or else its lightest listed one. */
  private offerKnown(slot: number): void {
    const { groups } = this.tree.kernel;
    const { floors, partners, used } = this;
    const group = groups[slot];
    if (partners[slot] !== NONE && groups[partners[slot]] !== group) {
      this.offer(slot, partners[slot], floors[slot]);
      return;
    }
    partners[slot] = NONE;
    const { count, slots, distances, reaches } = this.nearest;
    if (used[slot] === count) return;
    const first = slot * count;
    while (used[slot] < count && groups[slots[first + used[slot]]] === group) used[slot]++;
    let partner = NONE;
    let least = Infinity;
    for (let at = first + used[slot]; at < first + count; at++) {
      const other = slots[at];
      if (groups[other] === group) continue;
      const length = Math.max(distances[at], reaches[slot], reaches[other]);
      if (length >= least) continue;
      least = length;
      partner = other;
    }
    // Rows off the list are at least as far away as its last.
    floors[slot] = Math.max(floors[slot], Math.min(least, distances[first + count - 1]));
    if (least <= floors[slot]) partners[slot] = partner;
    this.offer(slot, partner, least);
  }

  /** Searches the tree, if the slot might have a lighter edge than its group knows of. */
  private search(slot: number): void {
    const { tree, floors } = this;
    const { searches, groups, measured } = tree.kernel;
    const known = this.lightest.lengths[groups[slot]];
    if (floors[slot] >= known) return;
    // A Manhattan distance is never less than the Euclidean one.
    const reach = tree.space.metric === 'manhattan' ? known : Math.sqrt(known);
    if (this.shadows?.mayReach(tree.order[slot], reach, this.groupOfPiece) === false) return;
    tree.aim(tree.order[slot]);
    const partner = searches.lightestEdge(slot, known, floors[slot]);
    floors[slot] = measured[0];
    this.partners[slot] = partner;
    this.offer(slot, partner, measured[0]);
  }
}

export function allocateEdges(count: number): Edges {
  return {
    from: new Int32Array(count),
    to: new Int32Array(count),
    lengths: new Float64Array(count),
  };
}

/**
 * The minimum spanning tree under mutual reachability: an edge is as long as the greatest of its
 * ends' distance and their two core distances. With `minSamples` 1 that is the plain distance.
 */
export async function spanningTree(
  tree: Tree,
  minSamples: number,
  { pace, pool }: JobContext,
): Promise<SpanningTree> {
  const { order, space } = tree;
  const { rows, metric } = space;
  const count = Math.min(LISTED.most, Math.max(LISTED.least, minSamples));
  const nearest = await nearestSlots(
    tree,
    { count, rank: minSamples },
    { pace: stage(pace, 0, 0.5), pool },
  );
  const forest = new Forest(tree, nearest);

  // Joining copies first keeps them together, however other edges tie with theirs.
  const { firsts, groups } = await distinctRows(space, stage(pace, 0.5));
  const firstSlots = new Int32Array(firsts.length).fill(NONE);
  const core = new Float64Array(rows);
  await inBlocks(rows, 2, pace, (from, to) => {
    for (let slot = from; slot < to; slot++) {
      const group = groups[order[slot]];
      if (firstSlots[group] === NONE) firstSlots[group] = slot;
      else forest.join(firstSlots[group], slot, nearest.reaches[slot]);
      core[order[slot]] = unreduced(nearest.reaches[slot], metric);
    }
  });

  // A round leaves about a quarter of the groups, and the last rounds take longest.
  const shareAt = (groupCount: number): number =>
    1 - 0.5 * Math.sqrt(Math.log(Math.max(1, groupCount)) / Math.log(rows));
  for (let done = 0.5; forest.edgeCount < rows - 1;) {
    const next = Math.max(done, shareAt((rows - forest.edgeCount) / 4));
    await forest.round(stage(pace, done, next));
    done = next;
  }

  const { from, to, lengths } = forest.edges;
  await inBlocks(rows - 1, 2, pace, (first, end) => {
    for (let edge = first; edge < end; edge++) {
      from[edge] = order[from[edge]];
      to[edge] = order[to[edge]];
      lengths[edge] = unreduced(lengths[edge], metric);
    }
  });
  return { from, to, lengths, core };
}
