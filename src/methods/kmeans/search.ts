import { takeRows } from '../../core/matrix';
import { Random } from '../../core/random';
import type { FitSettings } from '../settings';
import type { Rows } from './engine/rows';
import { type Fit, type FitEvent, type Watcher, stage } from './events';
import { centerAt, total } from './geometry';
import { lloyd } from './lloyd';
import { type Refinement, refine } from './refine';
import { isGiven, seed, wantedK, possibleCenters } from './seeding';

export interface CenteredClusters {
  k: number;
  centers: Float64Array;
  labels: Int32Array;
  sizes: number[];
}

export interface Solution extends CenteredClusters {
  /** As in `Fit`, but counted row by row. */
  cost: number;
  /** The winning start's run, and the run that gave the result. */
  first: Fit;
  last: Fit;
  refinement?: Refinement;
  /** Set when there are fewer distinct rows than clusters wanted. */
  distinct?: number;
}

/** Runs Lloyd from each start, and tells only of the one that ends best. */
export async function bestStart(
  rows: Rows,
  settings: FitSettings,
  k: number,
  random: Random,
  watcher: Watcher = {},
): Promise<Fit> {
  const { tell } = watcher;
  const restarts = settings.init === 'first' || isGiven(settings.init) ? 1 : settings.restarts;
  let best: { fit: Fit; events: FitEvent[]; winner: number } | undefined;
  for (let attempt = 0; attempt < restarts || !best; attempt++) {
    const events: FitEvent[] = [];
    const keep = tell && restarts > 1 ? (event: FitEvent): void => void events.push(event) : tell;
    const own = stage(watcher, attempt / restarts, (attempt + 1) / restarts);
    const start = await seed(rows, settings, k, random, stage(own, 0, 0.2, keep));
    const fit = await lloyd(rows, start, settings, stage(own, 0.2, 1, keep));
    if (!best || fit.cost < best.fit.cost) best = { fit, events, winner: attempt + 1 };
  }
  if (tell && restarts > 1) {
    const [start, ...rest] = best.events;
    tell(start);
    tell({ type: 'restart', centers: start.centers, winner: best.winner, restarts });
    for (const event of rest) tell(event);
  }
  return best.fit;
}

/** A run that is cut short can end with a centre that no row is nearest to. */
function withoutEmpty({ centers, sizes }: Fit, labels: Int32Array, dims: number): CenteredClusters {
  if (!sizes.includes(0)) return { k: sizes.length, centers, labels, sizes };
  const kept = [...sizes.keys()].filter((c) => sizes[c] > 0);
  const renumbered = sizes.map((_, c) => kept.indexOf(c));
  return {
    k: kept.length,
    centers: Float64Array.from(kept.flatMap((c) => [...centerAt(centers, dims, c)])),
    labels: labels.map((label) => renumbered[label]),
    sizes: kept.map((c) => sizes[c]),
  };
}

/** One whole K-means fit: starts, Lloyd and refinement. */
export async function search(
  rows: Rows,
  settings: FitSettings,
  watcher: Watcher = {},
): Promise<Solution> {
  const { tell } = watcher;
  const k = wantedK(settings);
  const different = await possibleCenters(rows, k);
  const distinct = different.length < k ? different.length : undefined;
  let first: Fit;
  let refinement: Refinement | undefined;
  if (distinct) {
    const centers = takeRows(rows.matrix, different).values;
    const { sizes } = await rows.assign({ centers, bounds: false, fresh: true });
    tell?.({ type: 'distinct', centers });
    first = { centers, sizes, cost: 0, iterations: 1, stop: 'settled' };
  } else {
    const random = new Random(settings.seed);
    const refining = settings.refine && k > 1;
    const halfway = refining ? 0.5 : 1;
    first = await bestStart(rows, settings, k, random, stage(watcher, 0, halfway, tell));
    if (refining) {
      tell?.({ type: 'converged', centers: first.centers, fit: first });
      await rows.adopt(first.centers);
      refinement = await refine(rows, first, settings, random, stage(watcher, halfway, 1, tell));
    }
  }
  const last = refinement?.fit ?? first;
  await rows.adopt(last.centers);
  const cost = total(await rows.costs(last.centers));
  const partition = withoutEmpty(last, await rows.labels(), rows.matrix.dims);
  return { ...partition, cost, first, last, refinement, distinct };
}
