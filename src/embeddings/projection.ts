import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { positionOn, type Axis } from './axis';
import { principalAxes } from './pca';
import type { Feature, Prepared } from '../prepare/prepared';
import { featureName } from '../prepare/transform';

/** `exact` means that the axes span the whole clustering space. */
export async function chooseAxes(
  { matrix, features }: Pick<Prepared, 'matrix' | 'features'>,
  count: 2 | 3,
  columns: string[] | null,
  pace: Pace,
): Promise<{ axes: Axis[]; exact: boolean }> {
  if (features.length <= count) {
    return { axes: features.map((_, j) => featureAxis(features, j)), exact: true };
  }
  const chosen = (columns ?? [])
    .slice(0, count)
    .map((name) => features.findIndex(({ type, column }) => type === 'number' && column === name));
  if (chosen.length === count && !chosen.includes(-1)) {
    return { axes: chosen.map((j) => featureAxis(features, j)), exact: false };
  }

  const { mean, components, variances, totalVariance } = await principalAxes(matrix, count, pace);
  const axes = components.map((weights, index) => ({
    name: `PC${index + 1}`,
    log: false,
    variance: totalVariance > 0 ? Math.min(1, variances[index] / totalVariance) : 0,
    weights,
    offset: -weights.reduce((sum, weight, j) => sum + weight * mean[j], 0),
    unit: 1,
  }));
  return { axes, exact: false };
}

/** Every row's position on the axis. With no rows, the range is 0 to 0. */
export function project(
  matrix: Matrix,
  axis: Axis,
): { values: Float64Array; low: number; high: number } {
  const values = new Float64Array(matrix.rows);
  let low = Infinity;
  let high = -Infinity;
  for (let i = 0; i < matrix.rows; i++) {
    const position = positionOn(axis, matrix.values, i * matrix.dims);
    values[i] = position;
    if (position < low) low = position;
    if (position > high) high = position;
  }
  return matrix.rows > 0 ? { values, low, high } : { values, low: 0, high: 0 };
}

function featureAxis(features: Feature[], index: number): Axis {
  const feature = features[index];
  const unscaled = {
    log: false,
    offset: 0,
    spread: feature.type === 'level' ? 1 / feature.weight : 1,
  };
  const { log, offset, spread } = { ...unscaled, ...feature };
  const weights = new Float64Array(features.length);
  weights[index] = spread;
  return { name: featureName(feature), log, variance: null, weights, offset, unit: spread };
}
