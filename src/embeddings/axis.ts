/** One axis of a plot: a straight-line map from the scaled space. */
export interface Axis {
  /** A feature's column, or "PC1". Users' text. */
  name: string;
  /** The axis shows the column's logarithm. */
  log: boolean;
  /** For a principal component, its share of the variance. */
  variance: number | null;
  weights: Float64Array;
  offset: number;
  /** Axis units per unit of distance in the scaled space. */
  unit: number;
}

/** Where the point that starts at `values[from]` lies on the axis. */
export function positionOn(axis: Axis, values: ArrayLike<number>, from = 0): number {
  let position = 0;
  for (let j = 0; j < axis.weights.length; j++) position += axis.weights[j] * values[from + j];
  return position + axis.offset;
}
