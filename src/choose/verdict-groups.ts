import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import type { Partition } from '../metrics/partition';
import { scatterOf } from '../metrics/scores';
import { areApart, piecesOf } from './verdict-separation';
import { bulkOf, isTail } from './verdict-tails';

/** A group with fewer rows, or a smaller share of them, is only strays. */
const LEAST_ROWS = 4;
const LEAST_SHARE = 0.01;

/** What is left of one k's clusters once those that run into each other are joined. */
export interface Grouping {
  /** The k of the clusters that were joined. */
  k: number;
  /** The rows in each group, strays left out. */
  sizes: number[];
  /** Each row's group, strays included, named by one of its clusters. */
  labels: Int32Array;
  /** Every group is a single cluster. */
  clean: boolean;
}

export async function groupsOf(
  matrix: Matrix,
  partition: Partition,
  grain: Float64Array,
  pace: Pace,
): Promise<Grouping> {
  const { k } = partition;
  const pieces = piecesOf(matrix, partition);
  let groups = Int32Array.from(pieces.list.keys());
  for (let a = 0; a < k; a++) {
    for (let b = 0; b < a; b++) {
      const [from, to] = [groups[a], groups[b]];
      if (from === to || areApart(pieces, a, b, grain)) continue;
      groups = groups.map((group) => (group === from ? to : group));
    }
    if (pace.due()) await pace.rest();
  }

  const labels = partition.labels.map((cluster) => groups[cluster]);
  const scatter = scatterOf(matrix, { k, labels });
  const { sizes } = scatter;
  const bulk = bulkOf(scatter);
  const least = Math.max(LEAST_ROWS, matrix.rows * Math.min(LEAST_SHARE, 0.25 / k));
  const counts = (group: number): boolean =>
    sizes[group] >= least && (bulk < 0 || !isTail(scatter, group, bulk));
  return {
    k,
    sizes: [...sizes].filter((_size, group) => counts(group)),
    labels,
    clean: groups.every((group, cluster) => group === cluster || !counts(group)),
  };
}
