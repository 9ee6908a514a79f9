import type { Message } from '../messages/message';
import type { Measure, Notation } from './notation';

export const COLUMN_TYPES = ['number', 'category', 'date', 'text'] as const;
export type ColumnType = (typeof COLUMN_TYPES)[number];

interface ColumnBase {
  /** Distinct within its table, and never empty. */
  name: string;
  /** False when the file gave it no name, so that it is called "Column 3". */
  named: boolean;
  missing: number;
  /** Other names by which links and saved work may know it, such as one row of a joined header. */
  formerNames?: string[];
  /** What the file says it is: pandas' index, or an ARFF file's attribute or class. */
  declared?: 'index' | 'attribute' | 'class';
}

export interface NumberColumn extends ColumnBase {
  type: 'number';
  /** NaN where the cell is missing. */
  values: Float64Array;
  /** Cells were written like `0012` or `+44`, or have 16 digits, as codes are and quantities are not. */
  writtenAsCode?: boolean;
  /** By row, for a column of codes: the cells that their values do not spell out. */
  texts?: string[];
  /** Absent for generated data. */
  notation?: Notation;
}

export interface CodedColumn extends ColumnBase {
  type: Exclude<ColumnType, 'number'>;
  /** Indexes into `levels`; -1 where the cell is missing. */
  codes: Int32Array;
  levels: string[];
}

export type Column = NumberColumn | CodedColumn;

export const CHANNELS = ['red', 'green', 'blue'];

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and opacity, pixel after pixel in reading order. */
  rgba: Uint8ClampedArray<ArrayBuffer>;
}

export interface Table {
  name: string;
  rows: number;
  columns: Column[];
  notices: Message[];
  /** Set when each row is a pixel of it. */
  picture?: Picture;
}

/** Null where the cell is missing. */
export function cellOf(column: Column, row: number): number | string | null {
  if (column.type !== 'number') return column.levels[column.codes[row]] ?? null;
  return Number.isNaN(column.values[row]) ? null : column.values[row];
}

/** As `cellOf`, but a code is given as text with all its characters. */
export function shownCellOf(column: Column, row: number): number | string | null {
  const cell = cellOf(column, row);
  if (cell === null || column.type !== 'number' || !column.writtenAsCode) return cell;
  return column.texts?.[row] ?? String(cell);
}

/** Undefined for a column of bare numbers, or of words. */
export function measureOf(column: Column): Measure | undefined {
  const { unit, duration } = (column.type === 'number' && column.notation) || {};
  return unit || duration ? { unit, duration } : undefined;
}
