import { NOISE } from '../methods/run';
import { MAX_K } from '../methods/settings';
import type { Prepared } from '../prepare/prepared';
import type { Table } from '../table/table';

/** A table with its clusters. Its rows are counted as labels count them: the rows used. */
export interface Clustered {
  table: Table;
  prepared: Prepared;
  run: { labels: Int32Array; sizes: number[] };
}

/** A cluster, or `NOISE`. */
export interface Group {
  cluster: number;
  size: number;
}

/** The clusters in order, then any noise. Of more than `most` clusters, only the largest. */
export function groupsOf(sizes: number[], rows: number, most = MAX_K): Group[] {
  const groups = sizes
    .map((size, cluster) => ({ cluster, size }))
    .sort((a, b) => b.size - a.size)
    .slice(0, most)
    .sort((a, b) => a.cluster - b.cluster);
  const noise = rows - sizes.reduce((sum, size) => sum + size, 0);
  return noise > 0 ? [...groups, { cluster: NOISE, size: noise }] : groups;
}

export interface Grouping {
  groups: Group[];
  /** Indexed by `label - NOISE`: a place in `groups`, or the place after them for any other cluster. */
  places: Int32Array;
  labels: Int32Array;
  tableRows: Int32Array;
}

export function groupingOf({ prepared, run: { labels, sizes } }: Clustered): Grouping {
  const groups = groupsOf(sizes, labels.length);
  const places = new Int32Array(sizes.length - NOISE).fill(groups.length);
  groups.forEach(({ cluster }, place) => (places[cluster - NOISE] = place));
  return { groups, places, labels, tableRows: prepared.tableRows };
}
