import { type Pace, restAt, withoutProgress } from '../../core/pace';
import { allocateEdges, type Edges } from '../../spatial/spanning-tree';

export const NONE = -1;
/** Fewer clusters than this are quicker to pass over than to pack. */
const LEAST_PACKED = 64;

/** Clusters as they merge. Each is numbered by its last leaf. */
export interface Linker {
  /** The nearest other cluster, or `NONE` if none is nearer than `below`. */
  nearest(cluster: number, below: number): number;
  /** How far away the cluster was that `nearest` found last. */
  gap: number;
  /** The height of a merge across a gap. */
  heightOf(gap: number): number;
  merge(gone: number, kept: number): void;
  /** Forgets the merged clusters, so that searches need not pass over them. */
  pack(left: Int32Array, pace: Pace): Promise<void>;
  /** Packing pays once only this share of the clusters is left. */
  packAt: number;
}

/**
 * Follows nearest neighbours until two clusters are each other's, and merges them. No later merge
 * can come nearer to either, so these are the merges that taking the closest pair each time gives.
 * Chains start where SciPy's do, so ties fall the same way.
 */
export async function followChains(linker: Linker, leaves: number, pace: Pace): Promise<Edges> {
  const edges = allocateEdges(leaves - 1);
  const chain: number[] = [];
  /** From each cluster of the chain to the one before. */
  const gaps: number[] = [];
  const inChain = new Uint8Array(leaves);
  const merged = new Uint8Array(leaves);
  let packed = new Int32Array(leaves).map((_, leaf) => leaf);
  const extend = (cluster: number, gap: number): void => {
    chain.push(cluster);
    gaps.push(gap);
    inChain[cluster] = 1;
  };

  for (let count = 0, first = 0; count < leaves - 1;) {
    if (pace.due()) await restAt(pace, 1 - (1 - count / leaves) ** 2);
    while (merged[first]) first++;
    if (chain.length === 0) extend(first, Infinity);
    const last = chain.length - 1;
    const next = linker.nearest(chain[last], gaps[last]);
    // Only rounding can lead back into the chain, and then the last two are as good as nearest.
    if (next !== NONE && !inChain[next]) {
      extend(next, linker.gap);
      continue;
    }
    const gone = Math.min(chain[last], chain[last - 1]);
    const kept = Math.max(chain[last], chain[last - 1]);
    edges.from[count] = gone;
    edges.to[count] = kept;
    edges.lengths[count++] = linker.heightOf(gaps[last]);
    linker.merge(gone, kept);
    merged[gone] = 1;
    inChain[kept] = 0;
    chain.length = gaps.length = last - 1;
    if (leaves - count > linker.packAt * packed.length || packed.length < LEAST_PACKED) continue;
    packed = packed.filter((cluster) => !merged[cluster]);
    await linker.pack(packed, withoutProgress(pace));
  }
  return edges;
}
