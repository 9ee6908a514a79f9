import type { CodedColumn, Column, ColumnType, NumberColumn } from '../table/table';
import { cached, MAX_LEVELS } from './columns';
import { momentsOf } from './statistics';

const BINS = 16;
const TOP_LEVELS = 5;

export interface ColumnSummary {
  name: string;
  type: ColumnType;
  missing: number;
  /** These four describe a number column that has values. */
  mean?: number;
  min?: number;
  max?: number;
  /** Counts in bins of equal width from `min` to `max`. */
  histogram?: number[];
  /** These describe any other column. */
  distinct?: number;
  /** Every level, if they are few enough to be put in order. */
  levels?: string[];
  /** The commonest levels, descending. */
  top?: { level: string; count: number }[];
}

export const summarise = cached((column: Column): ColumnSummary => {
  const { name, type, missing } = column;
  return {
    name,
    type,
    missing,
    ...(column.type === 'number' ? ofNumbers(column) : ofLevels(column)),
  };
});

function ofNumbers({ values }: NumberColumn): Partial<ColumnSummary> {
  const { count, mean, min, max } = momentsOf(values);
  if (count === 0) return {};
  const histogram = new Int32Array(BINS);
  const perUnit = max > min ? BINS / (max - min) : 0;
  for (let i = 0; i < values.length; i++) {
    if (!Number.isNaN(values[i]))
      histogram[Math.min(BINS - 1, Math.floor((values[i] - min) * perUnit))]++;
  }
  return { mean, min, max, histogram: [...histogram] };
}

function ofLevels({ codes, levels }: CodedColumn): Partial<ColumnSummary> {
  const counts = new Int32Array(levels.length);
  for (let i = 0; i < codes.length; i++) if (codes[i] >= 0) counts[codes[i]]++;
  // Free text can have millions of levels, too many to sort.
  const top: { level: string; count: number }[] = [];
  counts.forEach((count, code) => {
    if (count <= (top[TOP_LEVELS - 1]?.count ?? 0)) return;
    top.push({ level: levels[code], count });
    top.sort((a, b) => b.count - a.count).splice(TOP_LEVELS);
  });
  return { distinct: levels.length, top, ...(levels.length <= MAX_LEVELS && { levels }) };
}
