import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { Problem } from '../core/problem';
import type { Column, NumberColumn, Table } from '../table/table';
import { inBlocks } from './blocks';
import { columnFinder, shortList } from './columns';
import type { Feature, LevelFeature, NumberFeature } from './prepared';
import { countGaps, rowsWithGaps } from './rows';

/** Squares of values up to this size can be summed over the largest table. */
export const MAX_MAGNITUDE = 1e140;
/** Twice the cells of the largest table, which leaves room for categories. */
const MAX_VALUES = 100_000_000;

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
    const given = cellOf(feature.column);
    const cell = typeof given === 'string' && given.trim() === '' ? null : given;
    const value = cell ?? feature.fill;
    if (value === null) return NaN;
    if (feature.type === 'level') return String(value) === feature.level ? feature.weight : 0;
    return scaleNumber(Number(value), feature.log, feature.offset, feature.spread);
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
  return { matrix: await scaleRows(table, features, tableRows, pace), tableRows };
}

/** The given rows must have every value that the features do not fill. */
export async function scaleRows(
  table: Table,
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
  const writers = matchColumns(table, features).map((column, j) => {
    const feature = features[j];
    if (feature.type === 'level') {
      const hasLevel = levelTest(column, feature);
      return (from: number, to: number): void => {
        for (let i = from; i < to; i++)
          if (hasLevel(tableRows[i])) values[i * dims + j] = feature.weight;
      };
    }
    const cells = (column as NumberColumn).values;
    return (from: number, to: number): void =>
      scaleCells(
        feature,
        cells,
        tableRows.subarray(from, to),
        values.subarray(from * dims + j),
        dims,
      );
  });
  await inBlocks(rows, dims, pace, (from, to) => writers.forEach((write) => write(from, to)));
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

/** A second file may hold only those levels that look like numbers, and so be read as numbers. */
function levelTest(column: Column, { level, fill }: LevelFeature): (row: number) => boolean {
  const filled = fill === level;
  if (column.type === 'number') {
    const wanted = Number(level);
    return (row) => column.values[row] === wanted || (filled && Number.isNaN(column.values[row]));
  }
  const wanted = column.levels.indexOf(level);
  return (row) => (column.codes[row] < 0 ? filled : column.codes[row] === wanted);
}

/** The table's column for each feature. */
function matchColumns(table: Table, features: Feature[]): Column[] {
  const find = columnFinder(table);
  const absent = new Set<string>();
  const notNumbers: string[] = [];
  const columns = features.flatMap((feature) => {
    const column = find(feature.column);
    if (!column) absent.add(feature.column);
    else if (feature.type === 'number' && column.type !== 'number') notNumbers.push(column.name);
    return column ?? [];
  });
  if (absent.size > 0) {
    throw new Problem('features.absentColumns', {
      count: absent.size,
      columns: shortList([...absent]),
    });
  }
  if (notNumbers.length > 0)
    throw new Problem('features.notNumbers', { columns: shortList(notNumbers) });
  return columns;
}
