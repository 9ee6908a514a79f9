import { inBlocks } from '../../core/blocks';
import type { Pace } from '../../core/pace';
import type { NeighborGraph } from '../../spatial/neighbor-graph';

/** Each pair of rows of which one is a neighbour of the other, once. */
export interface Edges {
  heads: number[];
  tails: number[];
  /** Above 0, and at most 1. */
  weights: number[];
}

const MOST_ITERATIONS = 32;
const TOLERANCE = 1e-4;
/** Per unit of the furthest distance. Where many neighbours tie for nearest, no rate is enough. */
const HIGHEST_RATE = 1000;

/**
 * Writes exp(-rate × (distance - nearest distance)) for one row's neighbours, at the rate at which
 * they sum to `total`. The sum is convex in the rate, so Newton's method climbs to it from zero.
 */
function weigh(distances: Float64Array, total: number, weights: Float64Array): void {
  let rate = 0;
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    let sum = 0;
    let slope = 0;
    for (let i = 0; i < distances.length; i++) {
      const beyond = distances[i] - distances[0];
      weights[i] = Math.exp(-rate * beyond);
      sum += weights[i];
      slope += beyond * weights[i];
    }
    if (sum - total < TOLERANCE || slope === 0) return;
    rate = Math.min(rate + (sum - total) / slope, HIGHEST_RATE / distances.at(-1)!);
  }
}

/** UMAP's fuzzy graph: an edge's weight is the chance that either row counts the other as near. */
export async function fuzzyEdges(
  { count, neighbors, distances }: NeighborGraph,
  pace: Pace,
): Promise<Edges> {
  const rows = neighbors.length / count;
  const nearness = new Float64Array(neighbors.length);
  await inBlocks(rows, count * 8, pace, (from, to) => {
    for (let at = from * count; at < to * count; at += count) {
      let end = at + count;
      while (end > at && neighbors[end - 1] < 0) end--;
      weigh(distances.subarray(at, end), Math.log2(count + 1), nearness.subarray(at, end));
    }
  });

  const edges: Edges = { heads: [], tails: [], weights: [] };
  await inBlocks(rows, count * 4, pace, (from, to) => {
    for (let at = from * count; at < to * count; at++) {
      const head = Math.floor(at / count);
      const tail = neighbors[at];
      if (tail < 0) continue;
      let back = tail * count;
      while (back < (tail + 1) * count && neighbors[back] !== head) back++;
      const mutual = back < (tail + 1) * count;
      if (mutual && tail < head) continue;
      const weight = 1 - (1 - nearness[at]) * (1 - (mutual ? nearness[back] : 0));
      if (weight === 0) continue;
      edges.heads.push(head);
      edges.tails.push(tail);
      edges.weights.push(weight);
    }
  });
  return edges;
}
