import { inBlocksOf } from '../../core/blocks';
import { stage } from '../../core/pace';
import type { Workshop } from '../../core/crew';
import type { Metric } from '../../core/distance';
import { type Matrix, rowOf } from '../../core/matrix';
import { nearestCenters } from '../kmeans/nearest';
import { MAX_K } from '../settings';
import { spaceOf } from './space';
import { Tree } from './tree';

/** Each row's nearest centre. A small radius can leave nearly one per row, so many are indexed. */
export async function assignRows(
  matrix: Matrix,
  centers: Float64Array,
  metric: Metric,
  workshop: Workshop,
): Promise<Int32Array> {
  const { rows, dims } = matrix;
  const k = centers.length / dims;
  if (k <= MAX_K) return nearestCenters(matrix, centers, metric, workshop);
  const quiet = stage(workshop.pace, 0);
  const space = await spaceOf({ rows: k, dims, values: centers }, metric, quiet);
  const tree = await Tree.build(space, quiet);
  const labels = new Int32Array(rows);
  await inBlocksOf(tree.block, rows, workshop.pace, (from, to) => {
    for (let row = from; row < to; row++) {
      tree.aimAt(rowOf(matrix, row));
      labels[row] = tree.nearest();
    }
  });
  return labels;
}
