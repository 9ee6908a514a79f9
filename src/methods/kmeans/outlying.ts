// Finds small groups that share a centre. Their SSE is too low for them to be split as the costliest.
import { inBlocks } from '../../core/blocks';
import type { Rows } from './engine/rows';
import type { Fit } from './events';
import { costBetween } from './geometry';
import { wardWeight } from './moves';

/** Lloyd wins back some of a merge's cost, so a split that gains this share of it is worth trying. */
const LEAST_OF_MERGE = 0.8;

export interface OutlyingPart {
  parent: number;
  center: Float64Array;
  /** How far SSE falls when the part gets a centre of its own. */
  gain: number;
}

async function cheapestMerge(
  { matrix, metric, pace }: Rows,
  { centers, sizes }: Fit,
): Promise<number> {
  const space = { dims: matrix.dims, metric };
  let least = Infinity;
  await inBlocks(sizes.length, centers.length, pace, (from, to) => {
    for (let a = from; a < to; a++) {
      for (let b = 0; b < a; b++) {
        const cost = wardWeight(sizes[a], sizes[b]) * costBetween(centers, a, centers, b, space);
        if (cost < least) least = cost;
      }
    }
  });
  return least;
}

/**
 * In each cluster, the rows that are nearer to its furthest row than to its centre. Gives the parts
 * that would repay a merge elsewhere, the best first. Euclidean only.
 */
export async function outlyingParts(
  rows: Rows,
  fit: Fit,
  costs: number[],
): Promise<OutlyingPart[]> {
  const { matrix, metric, pace } = rows;
  if (metric !== 'euclidean') return [];
  const { dims, values } = matrix;
  const { centers, sizes } = fit;
  const space = { dims, metric };
  const needed = LEAST_OF_MERGE * (await cheapestMerge(rows, fit));
  // No split gains more than its cluster costs, which usually spares both passes over the rows.
  const open = costs.map((cost) => cost > needed);
  if (!open.includes(true)) return [];

  await rows.adopt(centers);
  const labels = await rows.labels();
  const reach = new Float64Array(sizes.length);
  const furthest = new Int32Array(sizes.length);
  const own = new Float64Array(matrix.rows);
  await inBlocks(matrix.rows, dims, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      const c = labels[row];
      if (!open[c]) continue;
      own[row] = costBetween(values, row, centers, c, space);
      if (own[row] <= reach[c]) continue;
      reach[c] = own[row];
      furthest[c] = row;
    }
  });

  const counts = new Int32Array(sizes.length);
  const sums = new Float64Array(centers.length);
  await inBlocks(matrix.rows, dims, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      const c = labels[row];
      // A row less than half as far out as the furthest cannot be nearer to that one.
      if (4 * own[row] <= reach[c]) continue;
      if (costBetween(values, row, values, furthest[c], space) >= own[row]) continue;
      counts[c]++;
      for (let j = 0; j < dims; j++) sums[c * dims + j] += values[row * dims + j];
    }
  });

  return sizes
    .flatMap((size, parent) => {
      const count = counts[parent];
      if (count === 0 || count === size) return [];
      const center = sums.slice(parent * dims, (parent + 1) * dims).map((sum) => sum / count);
      const gain =
        ((count * size) / (size - count)) * costBetween(center, 0, centers, parent, space);
      return gain > needed ? [{ parent, center, gain }] : [];
    })
    .sort((a, b) => b.gain - a.gain);
}
