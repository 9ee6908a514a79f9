import { inBlocksOf } from '../../core/blocks';
import { stage } from '../../core/pace';
import type { JobContext } from '../../core/pool';
import type { Metric } from '../../core/distance';
import { type Matrix, rowOf } from '../../core/matrix';
import { nearestCenters } from '../kmeans/nearest';
import { MAX_K } from '../settings';
import { spaceOf } from '../../spatial/space';
import { Tree } from '../../spatial/tree';

/** Each row's nearest centre. A small radius can leave nearly one per row, so many are indexed. */
export async function assignRows(
  matrix: Matrix,
  centers: Float64Array,
  metric: Metric,
  context: JobContext,
): Promise<Int32Array> {
  const { rows, dims } = matrix;
  const k = centers.length / dims;
  if (k <= MAX_K) return nearestCenters(matrix, centers, metric, context);
  const quiet = stage(context.pace, 0);
  const space = await spaceOf({ rows: k, dims, values: centers }, metric, quiet);
  const tree = await Tree.build(space, quiet);
  const labels = new Int32Array(rows);
  await inBlocksOf(tree.block, rows, context.pace, (from, to) => {
    for (let row = from; row < to; row++) {
      tree.aimAt(rowOf(matrix, row));
      labels[row] = tree.nearest();
    }
  });
  return labels;
}
