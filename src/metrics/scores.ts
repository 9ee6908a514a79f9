import { rowOf, type Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { squaredDistance } from '../core/distance';
import { meansOf, type Partition } from './partition';

export interface Scatter {
  sizes: Int32Array;
  means: Matrix;
  /** For each cluster, the Euclidean distances from its rows to its mean, summed. */
  distances: Float64Array;
  sse: number;
}

/** How rows lie around the means of their clusters. Noise is left out. */
export function scatterOf(matrix: Matrix, partition: Partition): Scatter {
  const { rows, dims, values } = matrix;
  const { sizes, means } = meansOf(matrix, partition);
  const distances = new Float64Array(partition.k);
  let sse = 0;
  for (let i = 0; i < rows; i++) {
    const cluster = partition.labels[i];
    if (cluster < 0) continue;
    let squared = 0;
    for (let j = 0; j < dims; j++) {
      const offset = values[i * dims + j] - means.values[cluster * dims + j];
      squared += offset * offset;
    }
    sse += squared;
    distances[cluster] += Math.sqrt(squared);
  }
  return { sizes, means, distances, sse };
}

/** Null where there is only one cluster, or each row is its own. */
export interface Scores {
  /** Also null when SSE is 0, where it would be infinite. */
  calinskiHarabasz: number | null;
  daviesBouldin: number | null;
}

export async function scoresOf(matrix: Matrix, partition: Partition, pace: Pace): Promise<Scores> {
  const { sizes, means, distances, sse } = scatterOf(matrix, partition);
  const filled = [...sizes.keys()].filter((cluster) => sizes[cluster] > 0);
  const rows = sizes.reduce((sum, size) => sum + size, 0);
  const k = filled.length;
  if (k < 2 || k === rows) return { calinskiHarabasz: null, daviesBouldin: null };

  const centers = Array.from(sizes, (_size, cluster) => rowOf(means, cluster));
  let between = 0;
  let worstRatios = 0;
  for (const a of filled) {
    let worst = 0;
    for (const b of filled) {
      const squared = squaredDistance(centers[a], centers[b]);
      if (squared === 0) continue;
      // The scatter between clusters, from pairs of means: each pair is met twice.
      between += (sizes[a] * sizes[b] * squared) / (2 * rows);
      const radii = distances[a] / sizes[a] + distances[b] / sizes[b];
      worst = Math.max(worst, radii / Math.sqrt(squared));
    }
    worstRatios += worst;
    if (pace.due()) await pace.rest();
  }
  return {
    calinskiHarabasz: sse > 0 ? (between * (rows - k)) / (sse * (k - 1)) : null,
    daviesBouldin: worstRatios / k,
  };
}
