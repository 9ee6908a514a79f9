import { dot } from '../core/distance';
import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import type { Axis } from './axis';
import { type Embedding, type Placement, straightPlacement } from './embedding';
import { principalAxes, scoresOn } from './pca';
import { MOST_COMPONENTS, type ReduceSettings } from './settings';
import { pictureOf, umapAxes } from './umap/pictures';

/** A reduction as plain data. A projected point is axes × (point - mean); the axes are orthonormal. */
export type ReductionStep =
  { type: 'project'; mean: number[]; axes: number[][] } | { type: 'umap' };

/** A smaller space in which to cluster the rows of the scaled space. */
export interface Reduction {
  name: 'pca' | 'umap';
  step: ReductionStep;
  /** The rows in the scaled space. */
  source: Matrix;
  /** The rows in the reduced space. */
  matrix: Matrix;
  /** For PCA, the share of the variance that is kept. */
  variance: number | null;
  reduce(point: ArrayLike<number>): Float64Array;
  /** A point of the scaled space that reduces to this one, or for UMAP the row that comes nearest. */
  restore(point: ArrayLike<number>): Float64Array;
}

/** By default PCA keeps the fewest components, from two, that hold this share of the variance. */
const KEPT_VARIANCE = 0.9;

async function byPca(source: Matrix, wanted: number | null, pace: Pace): Promise<Reduction> {
  const principal = await principalAxes(source, wanted ?? MOST_COMPONENTS, pace);
  const { mean, variances, totalVariance } = principal;
  let count = 0;
  let kept = 0;
  const isEnough = (): boolean =>
    wanted === null && count >= 2 && kept >= KEPT_VARIANCE * totalVariance;
  while (count < variances.length && !isEnough()) kept += variances[count++];
  const axes = principal.components.slice(0, count);
  return {
    name: 'pca',
    step: { type: 'project', mean: [...mean], axes: axes.map((axis) => [...axis]) },
    source,
    matrix: await scoresOn(source, principal, count, pace),
    variance: totalVariance > 0 ? Math.min(1, kept / totalVariance) : 1,
    reduce(point) {
      const centered = mean.map((middle, j) => point[j] - middle);
      return Float64Array.from(axes, (axis) => dot(centered, axis));
    },
    restore: (point) =>
      mean.map((middle, j) => axes.reduce((sum, axis, c) => sum + axis[j] * point[c], middle)),
  };
}

/** The matrix must have a row. */
export async function reduceRows(
  source: Matrix,
  { reduce, components, seed }: ReduceSettings,
  pace: Pace,
): Promise<Reduction> {
  if (reduce === 'pca') return byPca(source, components, pace);
  // The plane that is clustered is the one that is drawn, so the clusters can be judged by eye.
  const { picture, place, invert } = await pictureOf(source, { dims: 2, seed }, pace);
  return {
    name: 'umap',
    step: { type: 'umap' },
    source,
    matrix: picture,
    variance: null,
    reduce: place,
    restore: invert,
  };
}

/** How the points of the space that was clustered reach a plot. `whole`: it hides no dimension. */
export function clusteredPlacement(
  embedding: Omit<Embedding, 'coordinates'>,
  reduction?: Reduction,
): Placement & { whole: boolean } {
  const { layout, place, straight, umap } = embedding;
  if (!reduction) return { ...embedding, whole: straight?.length === embedding.dims };

  const { step, matrix } = reduction;
  const { dims } = matrix;
  if (umap?.picture === matrix) {
    const own = umapAxes(dims).map((axis, index) => ({
      ...axis,
      weights: new Float64Array(dims).fill(1, index, index + 1),
      offset: 0,
    }));
    return { dims, whole: true, ...straightPlacement(own) };
  }
  if (!straight || step.type !== 'project') {
    return { dims, whole: false, place: place && ((point) => place(reduction.restore(point))) };
  }
  const reduced = (axis: Axis): Axis => ({
    ...axis,
    weights: Float64Array.from(step.axes, (component) => dot(axis.weights, component)),
    offset: axis.offset + dot(axis.weights, step.mean),
  });
  const whole = layout === 'pca' && dims <= straight.length;
  return { dims, whole, ...straightPlacement(straight.map(reduced)) };
}
