import { sort } from 'd3-array';
import type { Matrix } from '../core/matrix';
import { type Pace, withoutProgress } from '../core/pace';
import { Problem } from '../core/problem';
import { looseNumber } from '../table/cells/numbers';
import { MAX_CELLS } from '../table/limits';
import type { CodedColumn, Column, NumberColumn, Table } from '../table/table';
import { blockSize, inBlocksOf } from '../core/blocks';
import { categoryOf, levelFinder } from './levels';
import { matchColumns } from './match-columns';
import { onSphere, partOf, placeAbove } from './places';
import type { Feature, LevelFeature, NumberFeature, OrderedFeature } from './prepared';
import { countGaps, rowsWithGaps } from './rows';
import { filledSeries, interpolate } from './series';
import { momentsOf, signedExp, signedLog } from './statistics';

/** Squares of values up to this size can be summed over the largest table. */
export const MAX_MAGNITUDE = 1e140;
/** Leaves the largest table room for categories. */
const MAX_VALUES = 2 * MAX_CELLS;

/** Users' text. */
export function featureName(feature: Feature): string {
  return feature.type === 'level' ? `${feature.column}: ${feature.level}` : feature.column;
}

/** A number, or a rank among ordered levels, in the scaled space. NaN if it cannot be filled. */
function scalerOf(feature: NumberFeature | OrderedFeature): (cell: number) => number {
  const { offset, spread } = feature;
  const log = feature.type === 'number' && feature.log;
  const fill =
    feature.type === 'number'
      ? (feature.fill ?? NaN)
      : feature.levels.findIndex((level) => level === feature.fill) + 1 || NaN;
  return (cell) => {
    const value = Number.isNaN(cell) ? fill : cell;
    return ((log ? signedLog(value) : value) - offset) / spread;
  };
}

/** The positions of the features that are a series to interpolate, earliest first. */
export function stepsOf(features: Feature[]): number[] {
  const stepOf = (j: number): number | undefined =>
    features[j].type === 'number' ? features[j].step : undefined;
  return sort(
    [...features.keys()].filter((j) => stepOf(j) !== undefined),
    stepOf,
  );
}

/** Standardises each row in place, over the features that ask for it. */
function rowStandardiser(features: Feature[]): (values: Float64Array) => void {
  const positions = [...features.keys()].filter((j) => 'byRow' in features[j]);
  if (positions.length === 0) return () => {};
  const row = new Float64Array(positions.length);
  return (values) => {
    for (let from = 0; from < values.length; from += features.length) {
      for (let at = 0; at < row.length; at++) row[at] = values[from + positions[at]];
      const { mean, variance } = momentsOf(row);
      const deviation = Math.sqrt(variance) || 1;
      for (let at = 0; at < row.length; at++) {
        values[from + positions[at]] = (row[at] - mean) / deviation;
      }
    }
  };
}

/** Scales another table as the features say, leaving out rows that lack too much. */
export async function applyFeatures(
  table: Table,
  features: Feature[],
  pace: Pace,
  mostMissing: number | null = null,
): Promise<{ matrix: Matrix; tableRows: Int32Array }> {
  const columns = matchColumns(table, features);
  const needed = new Set(columns.filter((_, j) => features[j].fill === null));
  let tableRows = rowsWithGaps(await countGaps(table.rows, [...needed], pace), 0, 0);
  if (mostMissing !== null) {
    const gaps = await countGaps(table.rows, [...new Set(columns)], pace);
    tableRows = tableRows.filter((row) => gaps[row] <= mostMissing);
  }
  const steps = stepsOf(features);
  const series = steps.map((j) => columns[j] as NumberColumn);
  (await filledSeries(series, pace)).forEach((column, at) => (columns[steps[at]] = column));
  return { matrix: await scaleRows(columns, features, tableRows, pace), tableRows };
}

/**
 * `columns` has one per feature, with ordered levels as ranks and any series interpolated. The rows
 * must have every value that the features do not fill.
 */
export async function scaleRows(
  columns: Column[],
  features: Feature[],
  tableRows: Int32Array,
  pace: Pace,
): Promise<Matrix> {
  const rows = tableRows.length;
  const dims = features.length;
  if (rows * dims > MAX_VALUES) {
    throw new Problem('features.tooManyCells', { cells: rows * dims, limit: MAX_VALUES });
  }
  const cellsAt = (j: number): Float64Array => (columns[j] as NumberColumn).values;
  const writers = features.map((feature, j): Writer => {
    if (feature.type === 'level') return levelWriter(feature, columns[j] as CodedColumn);
    if (feature.type !== 'sphere') return numberWriter(feature, cellsAt(j));
    const latitude = features.findIndex(
      (each) => each.type === 'sphere' && partOf(each) === 'latitude',
    );
    return sphereWriter(feature.axis, cellsAt(latitude), cellsAt(1 - latitude));
  });
  const values = new Float64Array(rows * dims);
  const standardiseRows = rowStandardiser(features);
  await inBlocksOf(blockSize(dims), rows, withoutProgress(pace), (from, to) => {
    const block = tableRows.subarray(from, to);
    writers.forEach((write, j) => write(block, values, from * dims + j, dims));
    standardiseRows(values.subarray(from * dims, to * dims));
  });
  return { rows, dims, values };
}

/** Writes one feature of the given table rows to `scaled`, from `start`, `stride` apart. */
type Writer = (rows: Int32Array, scaled: Float64Array, start: number, stride: number) => void;

function numberWriter(feature: NumberFeature | OrderedFeature, cells: Float64Array): Writer {
  const scale = scalerOf(feature);
  return (rows, scaled, start, stride) => {
    for (let i = 0; i < rows.length; i++) {
      const value = scale(cells[rows[i]]);
      if (!(Math.abs(value) <= MAX_MAGNITUDE)) {
        throw new Problem('features.tooLarge', { column: feature.column });
      }
      scaled[start + i * stride] = value;
    }
  };
}

function levelWriter(
  { level, fill, weight }: LevelFeature,
  { codes, levels }: CodedColumn,
): Writer {
  const wanted = levels.indexOf(level);
  return (rows, scaled, start, stride) => {
    for (let i = 0; i < rows.length; i++) {
      const code = codes[rows[i]];
      if (code < 0 ? fill === level : code === wanted) scaled[start + i * stride] = weight;
    }
  };
}

function sphereWriter(axis: number, latitudes: Float64Array, longitudes: Float64Array): Writer {
  return (rows, scaled, start, stride) => {
    for (let i = 0; i < rows.length; i++) {
      scaled[start + i * stride] = onSphere(latitudes[rows[i]], longitudes[rows[i]], axis);
    }
  };
}

/** One point in the scaled space, or null if a value that it needs is missing. */
export function toScaled(
  features: Feature[],
  cellOf: (column: string) => number | string | null,
): Float64Array | null {
  const numberIn = (column: string): number => {
    const cell = cellOf(column) ?? '';
    return typeof cell === 'number' ? cell : looseNumber(cell);
  };
  const cells = Float64Array.from(features, (feature) =>
    feature.type === 'level' || feature.type === 'ordered'
      ? levelFinder(categoryOf(features, feature))(cellOf(feature.column) ?? '') + 1 || NaN
      : numberIn(feature.column),
  );
  const steps = stepsOf(features);
  const series = Float64Array.from(steps, (j) => cells[j]);
  interpolate(series);
  steps.forEach((j, at) => (cells[j] = series[at]));

  const point = cells.map((cell, j) => {
    const feature = features[j];
    if (feature.type === 'sphere') {
      return onSphere(numberIn(feature.latitude), numberIn(feature.longitude), feature.axis);
    }
    if (feature.type !== 'level') return scalerOf(feature)(cell);
    const level = categoryOf(features, feature).levels[cell - 1] ?? feature.fill;
    return level === null ? NaN : Number(level === feature.level) * feature.weight;
  });
  if (!point.every(Number.isFinite)) return null;
  rowStandardiser(features)(point);
  return point;
}

/**
 * One value per feature. A level gives its share, from 0 to 1, and an ordered column its rank. A
 * row that was standardised cannot be restored, so it stays in its own standard deviations.
 */
export function toDataUnits(features: Feature[], scaled: ArrayLike<number>): number[] {
  return features.map((feature, j) => {
    if (feature.type === 'level') return scaled[j] / feature.weight;
    if (feature.type === 'sphere')
      return placeAbove(scaled[0], scaled[1], scaled[2])[partOf(feature)];
    const value = scaled[j] * feature.spread + feature.offset;
    const log = feature.type === 'number' && feature.log && !feature.byRow;
    return log ? signedExp(value) : value;
  });
}

/** The features that a centre is described by. A place has three coordinates but two columns. */
export function describingFeatures(features: Feature[]): Feature[] {
  return features.filter((feature) => feature.type !== 'sphere' || feature.axis < 2);
}

/** A centre in the data's units. */
export function centerOf(
  features: Feature[],
  scaled: ArrayLike<number>,
): { name: string; value: number; feature: Feature }[] {
  const values = toDataUnits(features, scaled);
  return describingFeatures(features).map((feature, j) => ({
    name: featureName(feature),
    value: values[j],
    feature,
  }));
}

/** Starting centres in the scaled space. Each is given as the report gives a centre. */
export function scaleStart(start: number[][], features: Feature[]): number[][] {
  const columns = describingFeatures(features).flatMap(({ type, column }) =>
    type === 'level' ? [] : column,
  );
  const byRank = features.map((feature): Feature =>
    feature.type === 'ordered' ? { ...feature, type: 'number', log: false, fill: null } : feature,
  );
  return start.map((center) => {
    const scaled = toScaled(byRank, (column) => center[columns.indexOf(column)] ?? '');
    if (center.length !== columns.length || !scaled) {
      throw new Problem('link.startLength', { given: center.length, count: columns.length });
    }
    return [...scaled];
  });
}
