// The two halves of a refinement move: adding centres, and taking as many away.
import type { Random } from '../../core/random';
import type { MergeRule } from './params';
import type { Rows } from './engine/rows';
import type { Fit, Merger } from './events';
import { asCompared, centerAt, costBetween } from './geometry';

/** How far from its parent a new centre starts, as a share of the cluster's radius. */
const NUDGE = 0.01;

/** Turns the squared distance between two clusters of these sizes into the SSE that merging adds. */
export const wardWeight = (a: number, b: number): number => (a * b) / (a + b || 1);

/** Adds a centre just beside each parent, in a random direction. */
export function split(
  { matrix: { dims }, metric }: Rows,
  { centers, sizes }: Fit,
  costs: number[],
  parents: number[],
  random: Random,
): Float64Array {
  const grown = new Float64Array(centers.length + parents.length * dims);
  grown.set(centers);
  let at = centers.length;
  for (const parent of parents) {
    const meanCost = costs[parent] / sizes[parent] / dims;
    const radius = metric === 'manhattan' ? meanCost : Math.sqrt(meanCost);
    for (let j = 0; j < dims; j++) {
      const step = NUDGE * radius * (random.uniform() - 0.5);
      grown[at++] = centers[parent * dims + j] + step;
      grown[parent * dims + j] -= step;
    }
  }
  return asCompared(grown, dims, metric);
}

/**
 * Merges pairs of centres until `k` are left. Those below `k` that remain keep their index; the
 * added ones that remain take the `reborn` indexes.
 */
export async function merge(
  { matrix: { dims }, metric, pace }: Rows,
  grown: Fit,
  k: number,
  rule: MergeRule,
): Promise<{ centers: Float64Array; mergers: Merger[]; reborn: number[] }> {
  const space = { dims, metric };
  const centers = grown.centers.slice();
  const sizes = [...grown.sizes];
  const alive = [...sizes.keys()];
  const mergers: Merger[] = [];
  // Each centre's cheapest partner is looked for again only when one of the two has been merged.
  const partners = sizes.map(() => ({ partner: -1, cost: Infinity }));
  const offer = (a: number, b: number): void => {
    const weight = rule === 'sse' ? wardWeight(sizes[a], sizes[b]) : 1;
    const cost = weight * costBetween(centers, a, centers, b, space);
    if (cost < partners[a].cost) partners[a] = { partner: b, cost };
    if (cost < partners[b].cost) partners[b] = { partner: a, cost };
  };
  for (const a of alive) {
    for (let b = 0; b < a; b++) offer(a, b);
    if (a % 16 === 15 && pace.due()) await pace.rest();
  }

  while (alive.length > k) {
    const first = alive.reduce((least, c) => (partners[c].cost < partners[least].cost ? c : least));
    const kept = Math.min(first, partners[first].partner);
    const gone = Math.max(first, partners[first].partner);
    const from = [kept, gone].map((c) => centerAt(centers, dims, c).slice());
    const share = sizes[gone] / (sizes[kept] + sizes[gone] || 1);
    const into = from[0].map((value, j) => value + share * (from[1][j] - value));
    centers.set(into, kept * dims);
    sizes[kept] += sizes[gone];
    alive.splice(alive.indexOf(gone), 1);
    mergers.push({ from, into });
    for (const a of alive) {
      if (a !== kept && partners[a].partner !== kept && partners[a].partner !== gone) continue;
      partners[a] = { partner: -1, cost: Infinity };
      for (const b of alive) if (b !== a) offer(a, b);
    }
  }
  const reborn: number[] = [];
  for (let c = 0, added = k; c < k; c++) {
    if (alive.includes(c)) continue;
    centers.set(centerAt(centers, dims, alive[--added]), c * dims);
    reborn.push(c);
  }
  return { centers: asCompared(centers.slice(0, k * dims), dims, metric), mergers, reborn };
}
