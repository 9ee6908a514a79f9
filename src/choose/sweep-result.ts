import type { FitSettings } from '../methods/settings';
import type { Message } from '../messages/message';

export const REFERENCES = ['pca', 'box'] as const;
export const DISPERSIONS = ['squared', 'distance'] as const;

export interface SweepSettings extends Pick<
  FitSettings,
  'seed' | 'init' | 'restarts' | 'refine' | 'merge' | 'maxIter' | 'tol'
> {
  kMax: number;
  /** Reference sets for the gap. With 0 there is no gap curve. */
  refs: number;
  reference: (typeof REFERENCES)[number];
  dispersion: (typeof DISPERSIONS)[number];
}

/** One value per k; null where it is undefined or has not arrived yet. */
export type Curve = (number | null)[];

export interface Picks {
  elbow: number | null;
  /** By the one-standard-error rule. */
  gap: number | null;
  gapFirstPeak: number | null;
  gapMaximum: number | null;
  silhouette: number | null;
  calinskiHarabasz: number | null;
  daviesBouldin: number | null;
}

export interface Verdict {
  /** 1 means no cluster structure. */
  recommended: number;
  /** The k to use: `recommended`, or the best arbitrary segmentation when that is 1. */
  offered: number;
  confidence: 'high' | 'medium' | 'low';
  /** When groups nest. */
  runnerUp: number | null;
  /** Why, then what disagrees, then any caveat. */
  sentences: Message[];
  /** A larger `kMax` to offer, when the best k may lie beyond the range. */
  extendTo: number | null;
  /** The shapes do not suit K-means; DBSCAN with these settings follows them. */
  dbscan: { eps: number; minPts: number } | null;
}

/** How the clusters of one k feed those of the next. */
export interface Flow {
  k: number;
  /** Scaled centres of this k's clusters, centre after centre. */
  centers: Float64Array;
  sizes: number[];
  /** Rows shared with each cluster of k - 1. */
  links: { from: number; to: number; rows: number }[];
}

export interface Sweep {
  ks: number[];
  sse: Curve;
  gap: Curve;
  gapError: Curve;
  silhouette: Curve;
  calinskiHarabasz: Curve;
  daviesBouldin: Curve;
  picks: Picks;
  /** Null until the sweep has finished. */
  verdict: Verdict | null;
  flows: Flow[];
  /** Rows behind the SSE curve. */
  sampleSize: number;
  /** Rows behind the gap and silhouette curves, which cost more. */
  gapSampleSize: number;
  silhouetteSampleSize: number;
  /** From 0 to 1. */
  progress: number;
  /** When the SSE curve was complete. */
  fitMs: number;
  ms: number;
}
