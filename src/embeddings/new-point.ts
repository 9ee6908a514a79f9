import { dot } from '../core/distance';
import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { looseNumber } from '../table/cells/numbers';
import { type Axis, positionOn } from './axis';
import { inBlocks } from '../core/blocks';
import { DEGREE_LIMITS, partOf } from '../prepare/places';
import type { Feature } from '../prepare/prepared';
import { MAX_MAGNITUDE, toDataUnits, toScaled } from '../prepare/transform';

// A point that is not in the table, as a user gives it: one piece of text per column.

export type Typed = Map<string, string>;

/** The features that each column became: one for a number, one per level for a category. */
export function featuresByColumn(features: Feature[]): Map<string, number[]> {
  const found = new Map<string, number[]>();
  features.forEach(({ column }, j) => found.set(column, [...(found.get(column) ?? []), j]));
  return found;
}

function cellAt(feature: Feature, value: number): number | string {
  if (feature.type === 'level') return feature.level;
  if (feature.type !== 'ordered') return value;
  return feature.levels[Math.max(1, Math.min(feature.levels.length, Math.round(value))) - 1];
}

/** A scaled point in the data's units. A category gives the nearest level. */
export function cellsOf(
  features: Feature[],
  point: ArrayLike<number>,
): Map<string, number | string> {
  const values = toDataUnits(features, point);
  const cells = new Map<string, number | string>();
  for (const [column, own] of featuresByColumn(features)) {
    const j = own.reduce((most, each) => (values[each] > values[most] ? each : most));
    const feature = features[j];
    cells.set(column, cellAt(feature, values[j]));
  }
  return cells;
}

const means = new WeakMap<Matrix, Float64Array>();

export async function meanRow(matrix: Matrix, pace: Pace): Promise<Float64Array> {
  const known = means.get(matrix);
  if (known) return known;
  const { rows, dims, values } = matrix;
  const sums = new Float64Array(dims);
  await inBlocks(rows, dims, pace, (from, to) => {
    for (let i = from; i < to; i++) for (let j = 0; j < dims; j++) sums[j] += values[i * dims + j];
  });
  const mean = sums.map((sum) => sum / rows);
  means.set(matrix, mean);
  return mean;
}

const isBlank = (text = ''): boolean => text.trim() === '';

/** Whether a feature that is typed as a number can take this text. */
export function isUsable(feature: Feature, text = ''): boolean {
  if (feature.type === 'level' || feature.type === 'ordered' || isBlank(text)) return true;
  if (feature.type === 'sphere')
    return Math.abs(looseNumber(text)) <= DEGREE_LIMITS[partOf(feature)];
  const { byRow: _byRow, ...alone } = feature;
  const scaled = toScaled([{ ...alone, fill: null }], () => looseNumber(text));
  return scaled !== null && Math.abs(scaled[0]) <= MAX_MAGNITUDE;
}

/** What a blank takes: the table's own filler for missing values, or else the mean. */
export function typicalOf(features: Feature[], mean: Float64Array): Map<string, number | string> {
  const cells = cellsOf(features, mean);
  for (const { column, fill } of features) if (fill !== null) cells.set(column, fill);
  return cells;
}

/** A column that is blank or unusable takes its typical value. */
export function scaledPoint(features: Feature[], typed: Typed, mean: Float64Array): Float64Array {
  const cells = typicalOf(features, mean);
  for (const feature of features) {
    const text = typed.get(feature.column) ?? '';
    const fits = feature.type === 'level' ? text === feature.level : isUsable(feature, text);
    if (fits && !isBlank(text)) cells.set(feature.column, text);
    // A gap in a series is filled from the steps around it.
    else if ('step' in feature) cells.delete(feature.column);
  }
  return toScaled(features, (column) => cells.get(column) ?? null)!;
}

/** An axis that the free features carry less of than this would send them far outside the data. */
const LEAST_LEVERAGE = 1e-3;

/** The least move of the free features that puts the point at `position`, or as near as they can. */
function slide(
  point: Float64Array,
  free: boolean[],
  axes: Axis[],
  position: number[],
): Float64Array {
  let moved = point;
  const used: Float64Array[] = [];
  position.forEach((target, index) => {
    const { weights } = axes[index];
    // Moving at right angles to the earlier axes leaves the point's place on them as it is.
    let direction = weights.map((weight, j) => (free[j] ? weight : 0));
    for (const earlier of used) {
      const along = dot(direction, earlier) / dot(earlier, earlier);
      direction = direction.map((value, j) => value - along * earlier[j]);
    }
    const leverage = dot(direction, weights);
    if (leverage <= LEAST_LEVERAGE * dot(weights, weights)) return;
    const length = (target - positionOn(axes[index], moved)) / leverage;
    moved = moved.map((value, j) => value + length * direction[j]);
    used.push(direction);
  });
  return moved;
}

export interface Click {
  position: number[];
  /** A length in the scaled space that is too small to see. Values are rounded to it. */
  grain: number;
}

function roundTo(value: number, grain: number): string {
  const digits = Math.floor(Math.log10(Math.abs(value))) - Math.floor(Math.log10(grain)) + 1;
  if (!(grain > 0 && digits < 17)) return String(value);
  return digits < 1 ? '0' : String(Number(value.toPrecision(digits)));
}

/** Changes the typed values as little as puts the point where the plot was clicked. */
export function typedAt(
  features: Feature[],
  typed: Typed,
  mean: Float64Array,
  axes: Axis[],
  { position, grain }: Click,
): Typed {
  const moved = new Map(typed);
  const plotted = features.filter((_, j) => axes.some(({ weights }) => weights[j] !== 0));
  const everything = features.map(() => true);
  // Categories go first, to the nearest level; numbers then make up the difference.
  const start = scaledPoint(features, typed, mean);
  const rough = cellsOf(features, slide(start, everything, axes, position));
  for (const { type, column } of plotted) {
    if (type === 'level' || type === 'ordered') moved.set(column, String(rough.get(column)));
  }

  const numbers = features.map(({ type }) => type === 'number' || type === 'sphere');
  const point = slide(scaledPoint(features, moved, mean), numbers, axes, position);
  const values = cellsOf(features, point);
  const beside = cellsOf(
    features,
    point.map((value) => value + grain),
  );
  for (const { type, column } of plotted) {
    const value = Number(values.get(column));
    const step = Math.abs(Number(beside.get(column)) - value);
    if (type === 'number' || type === 'sphere') moved.set(column, roundTo(value, step));
  }
  return moved;
}

/** A click on a map or a UMAP is no more exact than this many digits. */
const CLICKED_DIGITS = 6;

/** The typed values of a scaled point. */
export function typedOf(features: Feature[], point: Float64Array): Typed {
  const textOf = (cell: number | string): string =>
    typeof cell === 'string' ? cell : String(Number(cell.toPrecision(CLICKED_DIGITS)));
  return new Map(Array.from(cellsOf(features, point), ([column, cell]) => [column, textOf(cell)]));
}
