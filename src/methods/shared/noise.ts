import { takeRows, type Matrix } from '../../core/matrix';
import type { Metric } from '../../core/distance';
import type { JobContext } from '../../core/pool';
import { applyRule } from '../apply-rule';
import { NOISE } from '../run';

/** The labels, with each noise row given the cluster of its nearest clustered row, if there is one. */
export async function withoutNoise(
  matrix: Matrix,
  labels: Int32Array,
  metric: Metric,
  context: JobContext,
): Promise<Int32Array> {
  const noise: number[] = [];
  const clustered: number[] = [];
  for (let row = 0; row < labels.length; row++)
    (labels[row] === NOISE ? noise : clustered).push(row);
  if (noise.length === 0 || clustered.length === 0) return labels;
  const anchors = {
    rows: takeRows(matrix, clustered),
    labels: Int32Array.from(clustered, (row) => labels[row]),
  };
  const nearest = await applyRule(
    { kind: 'neighbors', metric, ...anchors },
    takeRows(matrix, noise),
    context,
  );
  const filled = labels.slice();
  noise.forEach((row, i) => (filled[row] = nearest.labels[i]));
  return filled;
}
