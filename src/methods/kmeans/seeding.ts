import { withoutProgress } from '../../core/pace';
import { distinctRows } from '../../spatial/distinct';
import { rowOf, boundsOf, takeRows } from '../../core/matrix';
import { Problem } from '../../core/problem';
import type { Random } from '../../core/random';
import { type FitSettings, MAX_K } from '../settings';
import type { Start } from './params';
import type { Rows } from './engine/rows';
import type { Watcher } from './events';
import { asCompared, total } from './geometry';

export function isGiven(init: Start): boolean {
  return init === 'manual' || init === 'canopy';
}

/** How many candidates greedy k-means++ weighs for each centre, as in scikit-learn. */
export function greedyTrials(k: number): number {
  return 2 + Math.floor(Math.log(k));
}

/** The number of clusters that the settings ask for. */
export function wantedK({ init, start, k }: FitSettings): number {
  const wanted = isGiven(init) ? start.length : k;
  if (wanted === 0) throw new Problem('kmeans.noStart');
  if (wanted > MAX_K) throw new Problem('kmeans.tooManyCenters', { count: wanted, most: MAX_K });
  return wanted;
}

/** After a random first row, each seed is the best of a few drawn by weight, or the heaviest row. */
async function spreadRows(
  rows: Rows,
  k: number,
  greedy: boolean,
  random: Random,
  { progress }: Watcher,
): Promise<number[]> {
  const chosen: number[] = [];
  const trials = greedyTrials(k);
  let candidates = [Math.floor(random.uniform() * rows.matrix.rows)];
  for (let slot = 0; ;) {
    const weights = await rows.trySeeds(candidates, slot);
    const left = weights.map(total);
    const best = left.indexOf(Math.min(...left));
    chosen.push(candidates[best]);
    progress?.(chosen.length / k);
    if (chosen.length === k) return chosen;
    slot += 1 + best;
    if (greedy) {
      const targets: number[] = [];
      while (targets.length < trials) targets.push(random.uniform() * left[best]);
      candidates = await rows.rowsAtWeights(slot, weights[best], targets);
    } else {
      candidates = [await rows.heaviestRow(slot)];
    }
  }
}

function placedCenters(rows: Rows, settings: FitSettings, k: number, random: Random): Float64Array {
  const { dims } = rows.matrix;
  if (settings.init === 'box') {
    const { low, high } = boundsOf(rows.matrix);
    return new Float64Array(k * dims).map(
      (_, at) => low[at % dims] + random.uniform() * (high[at % dims] - low[at % dims]),
    );
  }
  if (settings.start.some((center) => center.length !== dims || !center.every(Number.isFinite))) {
    throw new Problem('kmeans.badStart', { count: dims });
  }
  return Float64Array.from(settings.start.flat());
}

/** The starting centres. `k` is at most the number of rows. */
export async function seed(
  rows: Rows,
  settings: FitSettings,
  k: number,
  random: Random,
  watcher: Watcher = {},
): Promise<Float64Array> {
  const { init } = settings;
  const { matrix, metric } = rows;
  let picked: number[] | undefined;
  if (init === 'first') picked = Array.from({ length: k }, (_, row) => row);
  if (init === 'random') picked = [...random.sample(matrix.rows, k)];
  if (init === 'greedy' || init === 'farthest') {
    picked = await spreadRows(rows, k, init === 'greedy', random, watcher);
  }
  const centers = picked
    ? takeRows(matrix, picked).values
    : asCompared(placedCenters(rows, settings, k, random), matrix.dims, metric);
  watcher.tell?.({ type: 'start', centers, init });
  return centers;
}

/**
 * The first rows that differ from one another, up to `wanted` of them. Under cosine distance a zero
 * row has no direction, so counts only if there is nothing else.
 */
export async function possibleCenters(
  { matrix, metric, pace }: Rows,
  wanted: number,
): Promise<number[]> {
  const { firsts } = await distinctRows(matrix, withoutProgress(pace), wanted + 1);
  const usable = firsts.filter((row) => metric !== 'cosine' || rowOf(matrix, row).some(Boolean));
  return usable.length > 0 ? usable.slice(0, wanted) : [0];
}
