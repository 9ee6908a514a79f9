import type { Pace } from '../core/pace';
import type { CodedColumn, Column, NumberColumn } from '../table/table';
import { gather } from './rows';
import { momentsOf, quantileOf, signedLog, skewnessOf } from './statistics';

/** The shape of a column is plain from this many rows. */
const SAMPLE_ROWS = 50_000;

/** Skewness before and after the log transform. */
export interface Skew {
  plain: number;
  logged: number;
}

export interface NumberEvidence {
  type: 'number';
  name: string;
  min: number;
  max: number;
  median: number;
  deviation: number;
  whole: boolean;
  /** The share of cells that differ from the median. */
  unusual: number;
  /** Of all cells, then of those above zero. Empty if any cell is negative. */
  skews: Skew[];
}

export interface CategoryEvidence {
  type: 'category';
  name: string;
  /** The share of cells that differ from the commonest value. */
  unusual: number;
}

/** What is known about a feature column before anything is decided. */
export type Evidence = NumberEvidence | CategoryEvidence;

/** Overwrites the values with their logarithms. */
function skewOf(values: Float64Array): Skew {
  const plain = skewnessOf(values);
  for (let i = 0; i < values.length; i++) values[i] = signedLog(values[i]);
  return { plain, logged: skewnessOf(values) };
}

function ofNumbers(
  { name, values: cells }: NumberColumn,
  rows: Int32Array,
  scratch: Float64Array,
): NumberEvidence {
  const values = scratch.subarray(0, gather(cells, rows, scratch));
  const { min, max, variance } = momentsOf(values);
  const median = quantileOf(values, 0.5);
  let [whole, others] = [true, 0];
  for (let i = 0; i < values.length; i++) {
    whole &&= Number.isInteger(values[i]);
    if (values[i] !== median) others++;
  }
  const amounts = min > 0 ? [values] : min < 0 ? [] : [values, values.filter((value) => value > 0)];
  return {
    type: 'number',
    name,
    min,
    max,
    median,
    deviation: Math.sqrt(variance),
    whole,
    unusual: others / values.length,
    skews: amounts.map(skewOf),
  };
}

function ofCategories(column: CodedColumn, rows: Int32Array): CategoryEvidence {
  const counts = new Int32Array(column.levels.length);
  for (const row of rows) if (column.codes[row] >= 0) counts[column.codes[row]]++;
  const commonest = counts.reduce((most, count) => Math.max(most, count), 0);
  const present = counts.reduce((sum, count) => sum + count, 0);
  return { type: 'category', name: column.name, unusual: 1 - commonest / present };
}

export async function gatherEvidence(
  columns: Column[],
  tableRows: Int32Array,
  pace: Pace,
): Promise<Evidence[]> {
  const length = Math.min(SAMPLE_ROWS, tableRows.length);
  const stride = tableRows.length / length;
  const sample = Int32Array.from({ length }, (_, at) => tableRows[Math.floor(at * stride)]);
  const scratch = new Float64Array(length);
  const evidence: Evidence[] = [];
  for (const column of columns) {
    evidence.push(
      column.type === 'number' ? ofNumbers(column, sample, scratch) : ofCategories(column, sample),
    );
    if (pace.due()) await pace.rest();
  }
  return evidence;
}
