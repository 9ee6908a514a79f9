import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { positionOn, type Axis } from './axis';
import { type Coordinate, withRange } from './embedding';
import { principalAxes } from './pca';
import type { Feature, Prepared } from '../prepare/prepared';
import { featureName } from '../prepare/transform';

const MOST_LOADINGS = 8;

/** Every feature if they fit, or else the named number columns. Null unless each axis has one. */
export function columnAxes(features: Feature[], count: number, columns: string[]): Axis[] | null {
  if (features.length <= count) return features.map((_, j) => featureAxis(features, j));
  const chosen = columns
    .slice(0, count)
    .map((name) => features.findIndex(({ type, column }) => type === 'number' && column === name));
  const isWhole = chosen.length === count && !chosen.includes(-1);
  return isWhole ? chosen.map((j) => featureAxis(features, j)) : null;
}

export async function componentAxes(
  { matrix, features }: Pick<Prepared, 'matrix' | 'features'>,
  count: number,
  pace: Pace,
): Promise<Axis[]> {
  const { mean, components, variances, totalVariance } = await principalAxes(matrix, count, pace);
  return components.map((weights, index) => ({
    name: `PC${index + 1}`,
    log: false,
    variance: totalVariance > 0 ? Math.min(1, variances[index] / totalVariance) : 0,
    loadings: features
      .map((feature, j) => ({ name: featureName(feature), weight: weights[j] }))
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
      .slice(0, MOST_LOADINGS),
    weights,
    offset: -weights.reduce((sum, weight, j) => sum + weight * mean[j], 0),
    unit: 1,
  }));
}

export function project({ rows, dims, values }: Matrix, axis: Axis): Coordinate {
  const positions = new Float64Array(rows);
  for (let i = 0; i < rows; i++) positions[i] = positionOn(axis, values, i * dims);
  return withRange(positions);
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
