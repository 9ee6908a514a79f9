import { MAX_K } from '../methods/settings';

// Cluster numbers depend only on the data and settings. Colours and names instead follow a cluster
// from one result to the next, by the rows that it holds.

const EXEMPLARS = 128;
/** A name passes only to a cluster that is mostly the same rows. */
const NAME_OVERLAP = 0.5;

/** Enough of a cluster to recognise it in another result. */
export interface Footprint {
  size: number;
  /** Table rows, spread evenly over the cluster. */
  rows: number[];
}

export interface Identity extends Footprint {
  /** Its place in the palette, or a colour of the user's own. */
  slot: number;
}

export interface NamedCluster extends Identity {
  name: string;
}

export interface ClusteredRows {
  labels: Int32Array;
  sizes: number[];
  /** The table row behind each label, ascending. */
  tableRows: Int32Array;
}

export interface Recognition {
  /** One per cluster. Those past `MAX_K` have no rows, and so are not followed. */
  identities: Identity[];
  /** For each cluster, its index among the named clusters, or -1. */
  named: number[];
}

function footprintsOf({ labels, sizes, tableRows }: ClusteredRows): Footprint[] {
  const footprints = sizes.map((size): Footprint => ({ size, rows: [] }));
  const untilNext = new Float64Array(Math.min(sizes.length, MAX_K));
  for (let i = 0; i < labels.length; i++) {
    const cluster = labels[i];
    if (cluster < 0 || cluster >= MAX_K) continue;
    if (untilNext[cluster] <= 0) {
      footprints[cluster].rows.push(tableRows[i]);
      untilNext[cluster] += Math.max(1, sizes[cluster] / EXEMPLARS);
    }
    untilNext[cluster]--;
  }
  return footprints;
}

function labelOfTableRow({ labels, tableRows }: ClusteredRows, row: number): number {
  let low = 0;
  let high = tableRows.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (tableRows[middle] < row) low = middle + 1;
    else high = middle;
  }
  return tableRows[low] === row ? labels[low] : -1;
}

/** For each cluster, the footprint that it continues, or -1. The best Jaccard overlaps pair first. */
function pair(footprints: Footprint[], partition: ClusteredRows, leastOverlap: number): number[] {
  const candidates = footprints.flatMap(({ size, rows }, earlier) => {
    const hits = new Map<number, number>();
    for (const row of rows) {
      const cluster = labelOfTableRow(partition, row);
      if (cluster >= 0) hits.set(cluster, (hits.get(cluster) ?? 0) + 1);
    }
    return [...hits].map(([cluster, count]) => {
      const shared = Math.min((count / rows.length) * size, partition.sizes[cluster]);
      return { earlier, cluster, overlap: shared / (size + partition.sizes[cluster] - shared) };
    });
  });
  const paired = partition.sizes.map(() => -1);
  const taken = new Set<number>();
  for (const { earlier, cluster, overlap } of candidates.sort((a, b) => b.overlap - a.overlap)) {
    if (overlap < leastOverlap || taken.has(earlier) || paired[cluster] >= 0) continue;
    paired[cluster] = earlier;
    taken.add(earlier);
  }
  return paired;
}

export function recognise(
  partition: ClusteredRows,
  previous: Identity[],
  namedClusters: NamedCluster[],
): Recognition {
  const named = pair(namedClusters, partition, NAME_OVERLAP);
  const continued = pair(previous, partition, 0);

  const slots = partition.sizes.map(() => -1);
  const used = new Set<number>();
  const offer = (cluster: number, slot: number | undefined): void => {
    if (slot === undefined || slots[cluster] >= 0 || used.has(slot)) return;
    slots[cluster] = slot;
    used.add(slot);
  };
  named.forEach((index, cluster) => offer(cluster, namedClusters[index]?.slot));
  continued.forEach((index, cluster) => offer(cluster, previous[index]?.slot));
  for (let cluster = 0, free = 0; cluster < slots.length; cluster++) {
    while (used.has(free)) free++;
    offer(cluster, free);
  }

  const identities = footprintsOf(partition).map((footprint, cluster) => ({
    ...footprint,
    slot: slots[cluster],
  }));
  return { identities, named };
}
