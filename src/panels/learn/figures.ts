import type { Sweep } from '../../choose/sweep-result';
import type { Findings } from '../../teaching/findings';
import { settingsOf, type View } from './lesson';
import { RACE } from './lessons';

/** What the app found for a view. */
export interface Seen extends Findings {
  sweep: Sweep | null;
}

const LATE_ITERATION = 15;

/** With many more rows than clusters, there are all but exactly kⁿ / k! groupings. */
function digitsOfGroupings(rows: number, k: number): number {
  let logarithm = rows * Math.log10(k);
  for (let factor = 2; factor <= k; factor++) logarithm -= Math.log10(factor);
  return Math.floor(logarithm) + 1;
}

/** Every figure that a page's text may quote. `now` is `before` until the user has predicted. */
export function figuresOf(view: View, now: Seen, before: Seen): Record<string, number> {
  const { rows, k, sweep, known } = now;
  const dims = now.shares.length;
  const lateChanges = now.changes[LATE_ITERATION - 2];
  const figures = {
    rows,
    k,
    dims,
    noise: now.noise,
    weakest: now.weakest,
    doubtful: now.doubtful,
    iterations: now.iterations,
    sse: now.sse,
    sseBefore: before.sse,
    accuracy: known?.accuracy,
    accuracyBefore: before.known?.accuracy,
    unmatched: known?.accuracyBefore,
    unmatchedBefore: before.known?.accuracyBefore,
    distances: now.distances,
    distancesBefore: before.distances,
    digits: digitsOfGroupings(rows, k),
    perPass: rows * k,
    stepCost: rows * k * dims,
    late: LATE_ITERATION,
    lateChanges,
    lateShare: lateChanges / rows,
    raceIterations: RACE.maxIter,
    refs: settingsOf(view).refs,
    elbow: sweep?.picks.elbow,
    gapPeak: sweep?.picks.gapMaximum,
    widestGap: sweep && Math.max(...sweep.gap.map((gap) => Math.abs(gap ?? 0))),
  };
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, value ?? NaN]));
}
