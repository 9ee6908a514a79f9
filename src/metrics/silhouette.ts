import type { Task, JobContext } from '../core/pool';
import type { Metric } from '../core/distance';
import { rowOf, takeRows, type Matrix } from '../core/matrix';
import { distanceSummer, TILE_ROWS } from '../kernels/silhouette';
import { clusteredRows, restrict, sizesOf, type Partition } from './partition';

/** Below this many rows, a task costs more to hand over than to do. */
const LEAST_TASK_ROWS = 256;

interface Stretch {
  matrix: Matrix;
  partitions: Partition[];
  metric: Metric;
  from: number;
  to: number;
}

/** The silhouettes of a stretch of rows, partition after partition. */
export const silhouetteTask: Task<Stretch, { scores: Float64Array }> = {
  name: 'silhouettes',
  async run({ matrix, partitions, metric, from, to }, pace) {
    const sizes = partitions.map(sizesOf);
    const slots = new Int32Array(matrix.rows * partitions.length);
    let slotCount = 0;
    const firstSlots = partitions.map(({ k, labels }, p) => {
      for (let i = 0; i < matrix.rows; i++)
        slots[i * partitions.length + p] = slotCount + labels[i];
      slotCount += k;
      return slotCount - k;
    });
    const sumFrom = distanceSummer({ ...matrix, slots, slotCount, metric });

    const scores = new Float64Array(partitions.length * (to - from));
    for (let first = from; first < to; first += TILE_ROWS) {
      const sums = sumFrom(first);
      for (let row = first; row < Math.min(to, first + TILE_ROWS); row++) {
        // The kernel puts a zero vector at cosine distance 1 from everything, itself included.
        const toSelf = metric === 'cosine' && rowOf(matrix, row).every((x) => x === 0) ? 1 : 0;
        for (let p = 0; p < partitions.length; p++) {
          const own = partitions[p].labels[row];
          const at = firstSlots[p] * TILE_ROWS + row - first;
          let outside = Infinity;
          for (let c = 0; c < sizes[p].length; c++) {
            if (c === own || sizes[p][c] === 0) continue;
            outside = Math.min(outside, sums[at + c * TILE_ROWS] / sizes[p][c]);
          }
          if (sizes[p][own] === 1) continue;
          const inside = (sums[at + own * TILE_ROWS] - toSelf) / (sizes[p][own] - 1);
          if (inside === outside) continue;
          scores[p * (to - from) + row - from] = (outside - inside) / Math.max(inside, outside);
        }
      }
      if (pace.due()) await pace.rest();
    }
    return { scores };
  },
};

function toUnitRows(matrix: Matrix): Matrix {
  const unit = { ...matrix, values: matrix.values.slice() };
  for (let i = 0; i < unit.rows; i++) {
    const row = rowOf(unit, i);
    const length = Math.sqrt(row.reduce((sum, x) => sum + x * x, 0));
    if (length > 0) for (let j = 0; j < row.length; j++) row[j] /= length;
  }
  return unit;
}

/** Each row's silhouette under each of several partitions without noise, measuring pairs once. */
export async function silhouettesUnder(
  points: Matrix,
  partitions: Partition[],
  metric: Metric,
  { pool, pace }: JobContext,
): Promise<Float64Array[]> {
  const matrix = metric === 'cosine' ? toUnitRows(points) : points;
  const results = partitions.map(() => new Float64Array(matrix.rows));
  const length = Math.max(LEAST_TASK_ROWS, Math.ceil(matrix.rows / (2 * pool.size)));
  await Promise.all(
    Array.from({ length: Math.ceil(matrix.rows / length) }, async (_none, index) => {
      const from = index * length;
      const to = Math.min(matrix.rows, from + length);
      const stretch = { matrix, partitions, metric, from, to };
      const { scores } = await pool.run(silhouetteTask, stretch, pace);
      results.forEach((result, p) =>
        result.set(scores.subarray(p * (to - from), (p + 1) * (to - from)), from),
      );
    }),
  );
  return results.map((result, p) => {
    const filled = sizesOf(partitions[p]).filter((size) => size > 0).length;
    return filled < 2 || filled === matrix.rows ? result.fill(NaN) : result;
  });
}

/**
 * Each row's exact silhouette. Noise is left out and gets NaN, as does every row when there is only
 * one cluster or each row is its own. A row alone in its cluster gets 0.
 */
export async function silhouettes(
  matrix: Matrix,
  labels: Int32Array,
  k: number,
  metric: Metric,
  context: JobContext,
): Promise<Float64Array> {
  const rows = clusteredRows({ k, labels });
  const clustered = restrict({ k, labels }, rows);
  const [scores] = await silhouettesUnder(takeRows(matrix, rows), [clustered], metric, context);
  const all = new Float64Array(matrix.rows).fill(NaN);
  rows.forEach((row, i) => (all[row] = scores[i]));
  return all;
}

/** Null where the silhouettes are undefined. */
export function meanSilhouette(scores: Float64Array): number | null {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  return Number.isNaN(mean) ? null : mean;
}
