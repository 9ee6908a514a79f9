import { dot } from '../core/distance';
import type { Frame, Shape } from '../methods/run';
import { type Axis, positionOn } from '../embeddings/axis';

/** A frame whose places are on a plot's axes instead of in the scaled space. */
export interface ProjectedFrame extends Omit<Frame, 'centers' | 'centerClusters' | 'trails'> {
  centers: { position: number[]; cluster: number; trail: number[][] }[];
}

export function projectFrame(frame: Frame, axes: Axis[]): ProjectedFrame {
  const dims = axes[0].weights.length;
  const place = (values: ArrayLike<number>, from = 0): number[] =>
    axes.map((axis) => positionOn(axis, values, from));
  const placeAll = (values: ArrayLike<number>): number[][] =>
    Array.from({ length: values.length / dims }, (_, index) => place(values, index * dims));
  const placeCovariance = (covariance: ArrayLike<number>): number[] =>
    axes.flatMap((first) => {
      const along = first.weights.map((_, j) => dot(first.weights, covariance, j * dims));
      return axes.map((second) => dot(second.weights, along));
    });
  const placeShape = (shape: Shape): Shape => {
    if (shape.type === 'links') return shape;
    if (shape.type === 'ellipse') {
      return {
        ...shape,
        center: place(shape.center),
        covariance: placeCovariance(shape.covariance),
      };
    }
    if (shape.type === 'ball') return { ...shape, center: place(shape.center) };
    if (shape.type === 'spot') return { ...shape, at: place(shape.at) };
    return { ...shape, from: place(shape.from), to: place(shape.to) };
  };
  return {
    labels: frame.labels,
    clusterCount: frame.clusterCount,
    marks: frame.marks,
    strengths: frame.strengths,
    runnersUp: frame.runnersUp,
    cells: frame.cells,
    shapes: frame.shapes.map(placeShape),
    centers: placeAll(frame.centers).map((position, index) => ({
      position,
      cluster: frame.centerClusters?.[index] ?? index,
      trail: placeAll(frame.trails[index] ?? []),
    })),
  };
}
