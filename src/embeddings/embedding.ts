import type { Matrix } from '../core/matrix';
import { type Axis, type AxisLabel, positionOn } from './axis';
import type { Outlines } from './map/outlines';
import type { Series } from './series';
import type { Layout } from './settings';

/** Every row's position on one axis. With no rows, the range is 0 to 0. */
export interface Coordinate {
  values: Float64Array;
  low: number;
  high: number;
}

/** How the points of one space reach a plot. With neither part, only rows can be drawn. */
export interface Placement {
  /** Of that space. */
  dims: number;
  place?: (point: ArrayLike<number>) => number[];
  /** Where `place` keeps straight lines straight, so that it carries circles and ellipses too. */
  straight?: Axis[];
}

/** A picture of the rows. It places points of the scaled space. */
export interface Embedding extends Placement {
  layout: Layout;
  axes: AxisLabel[];
  coordinates: Coordinate[];
  /** For a picture that is not straight: the point `from`, moved so that it is drawn near here. */
  invert?: (position: number[], from: Float64Array) => Float64Array;
  /** It stands in for a UMAP that is still to be worked out. */
  unfolds?: boolean;
  /** For a UMAP of a large table, the size of the sample by which the other rows were placed. */
  laidOut?: number;
  umap?: { picture: Matrix; ms: number };
  /** For a map, the rows whose place is missing. Their coordinates are NaN. */
  unplaced?: number;
  /** Drawn under the rows of a map. */
  outlines?: Outlines;
  /** For `lines`, which draws this in place of the rows. */
  series?: (labels: Int32Array) => Series;
}

export function straightPlacement(axes: Axis[]): Omit<Required<Placement>, 'dims'> {
  return { straight: axes, place: (point) => axes.map((axis) => positionOn(axis, point)) };
}

export function withRange(values: Float64Array): Coordinate {
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < low) low = values[i];
    if (values[i] > high) high = values[i];
  }
  return low <= high ? { values, low, high } : { values, low: 0, high: 0 };
}

export function coordinatesOf({ rows, dims, values }: Matrix): Coordinate[] {
  return Array.from({ length: dims }, (_, j) =>
    withRange(new Float64Array(rows).map((_value, row) => values[row * dims + j])),
  );
}
