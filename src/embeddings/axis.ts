import type { Measure } from '../table/notation';

/** How an axis of a plot reads. */
export interface AxisLabel {
  /** A feature's column, "PC1" or "UMAP 1". Users' text. */
  name: string;
  /** The axis shows the column's logarithm. */
  log: boolean;
  /** For a principal component, its share of the variance. */
  variance: number | null;
  /** Axis units per unit of distance in the scaled space. */
  unit: number;
  /** A column's own unit, or that it holds durations. */
  measure?: Measure;
  /** Positions on it measure nothing, so it has no numbers. */
  bare?: boolean;
  /** On a map. A longitude may run past 180, and then reads on from -180. */
  degrees?: 'longitude' | 'latitude';
  /** For a principal component, the features that weigh most in it, heaviest first. Users' text. */
  loadings?: { name: string; weight: number }[];
}

/** An axis that is a straight-line map from the scaled space. */
export interface Axis extends AxisLabel {
  weights: Float64Array;
  offset: number;
}

/** Where the point that starts at `values[from]` lies on the axis. */
export function positionOn(axis: Axis, values: ArrayLike<number>, from = 0): number {
  let position = 0;
  for (let j = 0; j < axis.weights.length; j++) position += axis.weights[j] * values[from + j];
  return position + axis.offset;
}
