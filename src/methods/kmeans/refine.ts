// Split-and-merge search, after Fritzke's Breathing K-Means.
import { takeRows } from '../../core/matrix';
import type { Random } from '../../core/random';
import type { FitSettings } from '../settings';
import { withLocalRows } from './engine/lease';
import type { Rows } from './engine/rows';
import { type Fit, type FitEvent, type Tell, type Watcher, stage } from './events';
import { lloyd } from './lloyd';
import { merge, split } from './moves';
import { outlyingParts } from './outlying';

/** The most centres that one move adds. Each move that fails adds one fewer. */
const BREATH = 5;
const MOST_MOVES = 60;
/** A move must lower the cost by this share. */
const LEAST_GAIN = 1e-4;
/** The added centres have settled when an iteration gains less than this share of a cluster's cost. */
const SETTLED = 0.01;
/** A move is given up when this many more iterations like the last would still not beat the best. */
const PATIENCE = 20;

const SAMPLE_ROWS = 8192;
const SAMPLE_ROWS_PER_CLUSTER = 160;

export interface Refinement {
  fit: Fit;
  moves: number;
  /** False if the search ended at its limit of moves. */
  exhausted: boolean;
  /** Each cluster's share of the fit's cost. */
  costs: number[];
}

/** Settles the added centres and merges as many away. Gives the fit, and tells of it, if it is better. */
async function tryMove(
  rows: Rows,
  best: Fit,
  added: { centers: Float64Array; parents: number[]; outlying?: boolean },
  settings: FitSettings,
  tell?: Tell,
): Promise<Fit | null> {
  const k = best.sizes.length;
  const grown = await lloyd(rows, added.centers, settings, {
    warm: true,
    enough: (cost, gain) => gain < (SETTLED * cost) / k,
  });
  const merged = await merge(rows, grown, k, settings.merge);
  const target = best.cost * (1 - LEAST_GAIN);
  const events: FitEvent[] = [
    { type: 'split', ...added, centers: grown.centers, cost: grown.cost },
  ];
  // The run's first assignment is shown as part of the merge.
  const keep = (event: FitEvent): void => {
    const opening = events.length === 1 && event.type === 'assign';
    events.push(opening ? { type: 'merge', ...merged, cost: event.cost } : event);
  };
  const trial = await lloyd(rows, merged.centers, settings, {
    warm: true,
    tell: tell && keep,
    enough: (cost, gain) => cost - PATIENCE * Math.max(0, gain) > target,
  });
  if (trial.cost >= target) return null;
  if (tell) for (const event of events) tell(event);
  tell?.({ type: 'converged', centers: trial.centers, fit: trial });
  return trial;
}

async function breathe(
  rows: Rows,
  start: Fit,
  settings: FitSettings,
  random: Random,
  { tell, progress }: Watcher,
): Promise<Refinement> {
  const k = start.sizes.length;
  let best = start;
  let costs = await rows.costs(best.centers);
  let moves = 0;
  let breath = Math.min(BREATH, k, rows.matrix.rows - k);
  while (breath > 0 && moves < MOST_MOVES) {
    progress?.(1 - breath / (BREATH + 1));
    const parents = [...costs.keys()]
      .filter((c) => costs[c] > 0)
      .sort((a, b) => costs[b] - costs[a])
      .slice(0, breath);
    if (parents.length === 0) break;

    const centers = split(rows, best, costs, parents, random);
    const better = await tryMove(rows, best, { centers, parents }, settings, tell);
    if (better) {
      best = better;
      costs = await rows.costs(best.centers);
      moves++;
    } else {
      breath = parents.length - 1;
    }
  }
  return { fit: best, moves, exhausted: moves < MOST_MOVES, costs };
}

/** Gives centres to outlying parts of clusters, for as long as that helps. */
async function rescue(
  rows: Rows,
  from: Refinement,
  settings: FitSettings,
  tell?: Tell,
): Promise<Refinement> {
  let { fit, moves, costs } = from;
  while (moves < MOST_MOVES) {
    const parts = (await outlyingParts(rows, fit, costs)).slice(0, BREATH);
    if (parts.length === 0) break;
    const centers = Float64Array.from([
      ...fit.centers,
      ...parts.flatMap(({ center }) => [...center]),
    ]);
    const parents = parts.map(({ parent }) => parent);
    const better = await tryMove(rows, fit, { centers, parents, outlying: true }, settings, tell);
    if (!better) break;
    fit = better;
    costs = await rows.costs(fit.centers);
    moves++;
  }
  return { fit, moves, exhausted: moves < MOST_MOVES, costs };
}

/** Searches on a sample, then lets Lloyd on all the rows decide whether the result is better. */
async function breatheOnSample(
  rows: Rows,
  start: Fit,
  size: number,
  settings: FitSettings,
  random: Random,
  watcher: Watcher,
): Promise<Refinement> {
  const { matrix, metric, pace } = rows;
  // The centres join the sample, so that a small, distant cluster is not missing from it.
  const sample = takeRows(matrix, [...random.sample(matrix.rows, size), ...start.sizes.keys()]);
  sample.values.set(start.centers, size * matrix.dims);

  const events: FitEvent[] = [];
  const keepMove = (event: FitEvent): void => {
    if (event.type === 'split' || event.type === 'merge') events.push({ ...event, sample: size });
  };
  const found = await withLocalRows(sample, metric, pace, async (few) => {
    const baseline = await lloyd(few, start.centers, settings);
    const search = stage(watcher, 0, 0.5, watcher.tell && keepMove);
    const refined = await breathe(few, baseline, settings, random, search);
    rows.distances += few.distances;
    return refined;
  });
  const unchanged = {
    fit: start,
    moves: 0,
    exhausted: true,
    costs: await rows.costs(start.centers),
  };
  if (found.moves === 0) return unchanged;

  const keepAll = watcher.tell && ((event: FitEvent) => void events.push(event));
  const fit = await lloyd(rows, found.fit.centers, settings, {
    ...stage(watcher, 0.5, 1, keepAll),
    warm: true,
    enough: (cost, gain) => cost - PATIENCE * Math.max(0, gain) > start.cost,
  });
  if (fit.cost >= start.cost) return unchanged;
  for (const event of events) watcher.tell?.(event);
  watcher.tell?.({ type: 'converged', centers: fit.centers, fit });
  return { ...found, fit, costs: await rows.costs(fit.centers) };
}

/** The rows must wear the labels of `start`. Only the moves that are kept are told. */
export async function refine(
  rows: Rows,
  start: Fit,
  settings: FitSettings,
  random: Random,
  watcher: Watcher,
): Promise<Refinement> {
  const size = Math.max(SAMPLE_ROWS, SAMPLE_ROWS_PER_CLUSTER * start.sizes.length);
  const breathed = await (rows.matrix.rows > 2 * size
    ? breatheOnSample(rows, start, size, settings, random, watcher)
    : breathe(rows, start, settings, random, watcher));
  // On all the rows, since a sample can miss a small group.
  return rescue(rows, breathed, settings, watcher.tell);
}
