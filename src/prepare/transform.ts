import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { Problem } from '../core/problem';
import { looseNumber } from '../table/cells/numbers';
import { MAX_CELLS } from '../table/limits';
import type { CodedColumn, Column, NumberColumn, Table } from '../table/table';
import { inBlocks } from '../core/blocks';
import { categoryOf, levelFinder } from './levels';
import { matchColumns } from './match-columns';
import type { Feature, LevelFeature, NumberFeature } from './prepared';
import { countGaps, rowsWithGaps } from './rows';

/** Squares of values up to this size can be summed over the largest table. */
export const MAX_MAGNITUDE = 1e140;
/** Leaves the largest table room for categories. */
const MAX_VALUES = 2 * MAX_CELLS;

export function signedLog(value: number): number {
  return Math.sign(value) * Math.log1p(Math.abs(value));
}

/** Users' text. */
export function featureName(feature: Feature): string {
  return feature.type === 'number' ? feature.column : `${feature.column}: ${feature.level}`;
}

function scaleNumber(value: number, log: boolean, offset: number, spread: number): number {
  return ((log ? signedLog(value) : value) - offset) / spread;
}

/** One point in the scaled space, or null if a value that it needs is missing. */
export function toScaled(
  features: Feature[],
  cellOf: (column: string) => number | string | null,
): Float64Array | null {
  const point = Float64Array.from(features, (feature) => {
    const cell = cellOf(feature.column) ?? '';
    if (feature.type === 'level') {
      const category = categoryOf(features, feature);
      const level = category.levels[levelFinder(category)(cell)] ?? feature.fill;
      return level === null ? NaN : Number(level === feature.level) * feature.weight;
    }
    const given = typeof cell === 'number' ? cell : looseNumber(cell);
    const value = Number.isNaN(given) ? (feature.fill ?? NaN) : given;
    return scaleNumber(value, feature.log, feature.offset, feature.spread);
  });
  return point.every(Number.isFinite) ? point : null;
}

/** One value per feature. A level gives its share, from 0 to 1. */
export function toDataUnits(features: Feature[], scaled: ArrayLike<number>): number[] {
  return features.map((feature, j) => {
    if (feature.type === 'level') return scaled[j] / feature.weight;
    const value = scaled[j] * feature.spread + feature.offset;
    return feature.log ? Math.sign(value) * Math.expm1(Math.abs(value)) : value;
  });
}

/** Scales another table as the features say, leaving out rows that lack a needed value. */
export async function applyFeatures(
  table: Table,
  features: Feature[],
  pace: Pace,
): Promise<{ matrix: Matrix; tableRows: Int32Array }> {
  const columns = matchColumns(table, features);
  const needed = new Set(columns.filter((_, j) => features[j].fill === null));
  const tableRows = rowsWithGaps(await countGaps(table.rows, [...needed], pace), 0, 0);
  return { matrix: await scaleRows(columns, features, tableRows, pace), tableRows };
}

/** `columns` has one per feature. The rows must have every value that the features do not fill. */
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
  const values = new Float64Array(rows * dims);
  await inBlocks(rows, dims, pace, (from, to) => {
    const block = tableRows.subarray(from, to);
    features.forEach((feature, j) => {
      const scaled = values.subarray(from * dims + j);
      if (feature.type === 'level')
        markLevel(feature, columns[j] as CodedColumn, block, scaled, dims);
      else scaleCells(feature, (columns[j] as NumberColumn).values, block, scaled, dims);
    });
  });
  return { rows, dims, values };
}

function scaleCells(
  { column, log, fill, offset, spread }: NumberFeature,
  cells: Float64Array,
  rows: Int32Array,
  scaled: Float64Array,
  stride: number,
): void {
  const filler = fill ?? NaN;
  for (let i = 0; i < rows.length; i++) {
    const cell = cells[rows[i]];
    const value = scaleNumber(Number.isNaN(cell) ? filler : cell, log, offset, spread);
    if (!(Math.abs(value) <= MAX_MAGNITUDE)) throw new Problem('features.tooLarge', { column });
    scaled[i * stride] = value;
  }
}

function markLevel(
  { level, fill, weight }: LevelFeature,
  { codes, levels }: CodedColumn,
  rows: Int32Array,
  scaled: Float64Array,
  stride: number,
): void {
  const wanted = levels.indexOf(level);
  for (let i = 0; i < rows.length; i++) {
    const code = codes[rows[i]];
    if (code < 0 ? fill === level : code === wanted) scaled[i * stride] = weight;
  }
}
