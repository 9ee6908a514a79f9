import type { Metric } from '../core/distance';

export const ALGORITHMS = ['kmeans', 'bisecting', 'canopy', 'meanshift', 'dbscan'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];

export const STARTS = ['greedy', 'random', 'box', 'first', 'farthest', 'canopy', 'manual'] as const;
export type Start = (typeof STARTS)[number];

export const MERGE_RULES = ['sse', 'nearest'] as const;
export type MergeRule = (typeof MERGE_RULES)[number];

export const SEEDINGS = ['bins', 'all'] as const;
export type Seeding = (typeof SEEDINGS)[number];

export const MAX_K = 256;

/** Lengths are in the scaled space. Null means "estimate it from the data". */
export interface FitSettings {
  algo: Algorithm;
  metric: Metric;
  seed: number;
  k: number;
  init: Start;
  /** The centres for `init: 'manual'`. Their number overrides `k`. */
  start: number[][];
  restarts: number;
  refine: boolean;
  merge: MergeRule;
  maxIter: number;
  tol: number;
  /** Skip distances that cannot change a label. The result is the same either way. */
  bounds: boolean;
  eps: number | null;
  minPts: number | null;
  bandwidth: number | null;
  seeding: Seeding;
  t1: number | null;
  t2: number | null;
}

export const DEFAULT_FIT: FitSettings = {
  algo: 'kmeans',
  metric: 'euclidean',
  seed: 0,
  k: 3,
  init: 'greedy',
  start: [],
  restarts: 1,
  refine: true,
  merge: 'sse',
  maxIter: 300,
  tol: 0,
  bounds: true,
  eps: null,
  minPts: null,
  bandwidth: null,
  seeding: 'bins',
  t1: null,
  t2: null,
};
