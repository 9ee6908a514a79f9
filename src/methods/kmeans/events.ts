// What happens during a fit, as data. `narration.ts` puts it into words and pictures.
import type { Start } from './params';

/** Why a Lloyd run ended: no label changed, no centre moved, `maxIter`, or its caller's rule. */
export type Stop = 'settled' | 'still' | 'limit' | 'enough';

export interface Fit {
  centers: Float64Array;
  sizes: number[];
  /** The SSE; for Manhattan the summed distance; for cosine the SSE of the rows' directions. */
  cost: number;
  iterations: number;
  stop: Stop;
}

/** Two centres that became one. */
export interface Merger {
  from: Float64Array[];
  into: Float64Array;
}

export type FitEvent = { centers: Float64Array } & (
  | { type: 'distinct' }
  | { type: 'start'; init: Start }
  | { type: 'restart'; winner: number; restarts: number }
  | { type: 'assign'; changed: number | undefined; cost: number }
  | { type: 'relocate'; moves: { cluster: number; row: number }[] }
  | { type: 'update'; shift: number; cost: number | undefined }
  | { type: 'converged'; fit: Fit }
  | { type: 'split'; parents: number[]; cost: number; sample?: number; outlying?: boolean }
  | { type: 'merge'; mergers: Merger[]; reborn: number[]; cost: number; sample?: number }
);

export type Tell = (event: FitEvent) => void;

/** Nothing about a fit's result depends on whether it is watched. */
export interface Watcher {
  tell?: Tell;
  progress?: (share: number) => void;
}

/** Reports a stage's progress as part of the whole. */
export function stage({ progress }: Watcher, from: number, to: number, tell?: Tell): Watcher {
  return { tell, progress: progress && ((share) => progress(from + share * (to - from))) };
}
