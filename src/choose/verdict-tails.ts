import { distance } from '../core/distance';
import { rowOf } from '../core/matrix';
import type { Scatter } from '../metrics/scores';

/** Only a cluster with this share of the rows can have all the others as its tails. */
const BULK_SHARE = 0.8;
const LEAST_WIDER = 1.8;
const MOST_WIDTHS_AWAY = 4;

const widthOf = ({ sizes, distances }: Scatter, cluster: number): number =>
  distances[cluster] / sizes[cluster];

const isMuchWider = (scatter: Scatter, cluster: number, other: number): boolean =>
  widthOf(scatter, cluster) > LEAST_WIDER * widthOf(scatter, other);

/** The cluster that holds nearly all the rows, or -1. */
export function bulkOf({ sizes }: Scatter): number {
  const rows = sizes.reduce((sum, size) => sum + size, 0);
  return sizes.findIndex((size) => size >= BULK_SHARE * rows);
}

/** The thin end of a skewed cloud is much wider than its body, and a few of its own widths away. */
export function isTail(scatter: Scatter, cluster: number, body: number): boolean {
  const away = distance(rowOf(scatter.means, cluster), rowOf(scatter.means, body), 'euclidean');
  return isMuchWider(scatter, cluster, body) && away < MOST_WIDTHS_AWAY * widthOf(scatter, cluster);
}

/** A few scattered rows beside the bulk may be a tail however far away they lie. */
export function mayBeSkewed(scatter: Scatter): boolean {
  const bulk = bulkOf(scatter);
  return bulk >= 0 && scatter.sizes.some((_size, cluster) => isMuchWider(scatter, cluster, bulk));
}
