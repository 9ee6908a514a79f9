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

export type Structure = 'separate' | 'overlapping' | 'continuous';
export type Confidence = 'high' | 'medium' | 'low';

/** A method, and those of its params that differ from its defaults. */
export type MethodAdvice = Partial<FitSettings> & Pick<FitSettings, 'algo'>;

/** How useful K-means' k clusters are as segments of one cloud. Each figure is from 0 to 1. */
export interface Segmentation {
  k: number;
  stability: number;
  smallestShare: number;
  explained: number;
}

export interface Verdict {
  structure: Structure;
  method: MethodAdvice;
  /** 1 for one continuous cloud. */
  recommended: number;
  /** The k to use: `recommended`, or the most useful segmentation when that is 1. */
  offered: number;
  confidence: Confidence;
  /** When groups nest. */
  runnerUp: number | null;
  /** Why, then what disagrees, then any caveat. */
  sentences: Message[];
  /** A larger `kMax` to offer, when the recommendation lies beyond the curves. */
  extendTo: number | null;
  /** Empty unless the rows are one continuous cloud. */
  segmentations: Segmentation[];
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
  /** It arrives after the SSE curve, and before the others. */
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
  /** When the verdict was reached. */
  verdictMs: number;
  ms: number;
}
