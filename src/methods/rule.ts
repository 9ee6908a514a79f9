import type { Metric } from '../core/distance';
import type { Matrix } from '../core/matrix';

/** A row joins its nearest centre, and a tie goes to the lowest cluster. */
export interface CentersRule {
  kind: 'centers';
  metric: Metric;
  /** One per cluster. */
  centers: number[][];
}

/** One side of a split. It leads to a cluster, or to a later split by its index. */
export type Side = { center: number[] } & ({ cluster: number } | { split: number });

/** From the first split on, a row takes the side with the nearer centre, or the first on a tie. */
export interface SplitsRule {
  kind: 'splits';
  metric: Metric;
  /** Empty when there is one cluster. */
  splits: [Side, Side][];
}

export interface Gaussian {
  weight: number;
  mean: number[];
  /**
   * The inverse of the covariance's lower Cholesky factor, row after row. Each row ends at the
   * diagonal and may leave out its leading zeros, so a diagonal covariance has one number a row.
   */
  whitening: number[][];
}

/** A row joins its most probable Gaussian, and a tie goes to the lowest cluster. */
export interface GaussiansRule {
  kind: 'gaussians';
  /** One per cluster. */
  gaussians: Gaussian[];
}

/**
 * A row that was clustered keeps its label. Any other takes that of the nearest anchor within
 * `radius`, and is noise if there is none.
 */
export interface NeighborsRule {
  kind: 'neighbors';
  metric: Metric;
  rows: Matrix;
  labels: Int32Array;
  /** 1 for each row that new rows may join. Absent: every row that is not noise. */
  anchors?: Uint8Array;
  /** Absent: no limit. */
  radius?: number;
}

/** The rules that hold no rows of the data, and so can be saved as a model. */
export type CompactRule = CentersRule | SplitsRule | GaussiansRule;

/** How a result gives a cluster to any point of the space that was clustered. */
export type Rule = CompactRule | NeighborsRule;

/** `centers` are centre after centre, as an outcome holds them. */
export function centersRule(centers: Float64Array, dims: number, metric: Metric): CentersRule {
  return {
    kind: 'centers',
    metric,
    centers: Array.from({ length: centers.length / dims }, (_, cluster) => [
      ...centers.subarray(cluster * dims, (cluster + 1) * dims),
    ]),
  };
}
