import { dot } from '../core/distance';
import type { Axis } from '../embeddings/axis';
import type { Embedding } from '../embeddings/embedding';
import { clusteredPlacement, type Reduction } from '../embeddings/reduction';
import { type Frame, type Shape, UNASSIGNED } from '../methods/run';

/** A frame whose places are on a plot's axes instead of in the space that was clustered. */
export interface ProjectedFrame extends Omit<Frame, 'centers' | 'centerClusters' | 'trails'> {
  centers: { position: number[]; cluster: number; trail: number[][] }[];
  /** The rows that bear each label, indexed by `label - UNASSIGNED`. It ends at the highest in use. */
  counts: number[];
  /** Where clusters have other colours at this step than in the result. */
  slots?: number[];
}

function countsOf(labels: Int32Array): number[] {
  const counts: number[] = [];
  for (let row = 0; row < labels.length; row++) {
    const at = labels[row] - UNASSIGNED;
    while (counts.length <= at) counts.push(0);
    counts[at]++;
  }
  return counts;
}

function placeCovariance(covariance: ArrayLike<number>, axes: Axis[]): number[] {
  return axes.flatMap(({ weights }) => {
    const isDiagonal = covariance.length === weights.length;
    const along = weights.map((weight, j) =>
      isDiagonal ? weight * covariance[j] : dot(weights, covariance, j * weights.length),
    );
    return axes.map((second) => dot(second.weights, along));
  });
}

/** Whatever the embedding cannot show truly is left out. `reduction` is that of the frame's run. */
export function projectFrame(
  frame: Frame,
  embedding: Omit<Embedding, 'coordinates'>,
  reduction?: Reduction,
): ProjectedFrame {
  const { place, straight, dims, whole } = clusteredPlacement(embedding, reduction);
  const placeAll = (values: Float64Array): number[][] =>
    place
      ? Array.from({ length: values.length / dims }, (_, index) =>
          place(values.subarray(index * dims, (index + 1) * dims)),
        )
      : [];
  const placeShape = (shape: Shape): Shape | [] => {
    if (shape.type === 'links') return shape;
    if (!place) return [];
    if (shape.type === 'spot') return { ...shape, at: place(shape.at) };
    if (shape.type === 'line') return { ...shape, from: place(shape.from), to: place(shape.to) };
    if (!straight) return [];
    const center = place(shape.center);
    if (shape.type === 'ball') return { ...shape, center };
    return { ...shape, center, covariance: placeCovariance(shape.covariance, straight) };
  };
  return {
    labels: frame.labels,
    counts: countsOf(frame.labels),
    clusterCount: frame.clusterCount,
    marks: frame.marks,
    strengths: frame.strengths,
    runnersUp: frame.runnersUp,
    cells: frame.cells && whole,
    shapes: frame.shapes.flatMap(placeShape),
    centers: placeAll(frame.centers).map((position, index) => ({
      position,
      cluster: frame.centerClusters?.[index] ?? index,
      // Where the picture bends, the line between two places is not the way that a centre went.
      trail: straight && frame.trails[index] ? placeAll(frame.trails[index]) : [],
    })),
  };
}
