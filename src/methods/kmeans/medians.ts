import { quickselect } from 'd3-array';
import type { Rows } from './engine/rows';
import type { RowCost } from './engine/shard';

const ascending = (a: unknown, b: unknown): number => (a as number) - (b as number);

const SAMPLE = 512;
/** Places either side of a sample's middle: three standard errors. */
const MARGIN = 34;

/** The mean of the values at a rank and, if `paired`, the rank before it. Reorders `values`. */
function middleOf(values: Float64Array, rank: number, paired: boolean): number {
  quickselect(values, rank, 0, values.length - 1, ascending);
  if (!paired) return values[rank];
  let below = values[0];
  for (let i = 1; i < rank; i++) if (values[i] > below) below = values[i];
  return (below + values[rank]) / 2;
}

/** A long column is first narrowed to the values near a sample's median, kept in `spare`. */
function medianOf(column: Float64Array, spare: Float64Array): number {
  const middle = column.length >> 1;
  const paired = column.length % 2 === 0;
  if (column.length < 8 * SAMPLE) return middleOf(column, middle, paired);
  const step = Math.floor(column.length / SAMPLE);
  const sample = spare.subarray(0, SAMPLE);
  for (let i = 0; i < SAMPLE; i++) sample[i] = column[i * step];
  sample.sort();
  const low = sample[SAMPLE / 2 - MARGIN];
  const high = sample[SAMPLE / 2 + MARGIN];
  let rank = middle;
  let kept = 0;
  for (let i = 0; i < column.length; i++) {
    const value = column[i];
    spare[kept] = value;
    kept += +(value >= low) & +(value <= high);
    rank -= +(value < low);
  }
  const caught = rank > 0 && rank < kept;
  return caught
    ? middleOf(spare.subarray(0, kept), rank, paired)
    : middleOf(column, middle, paired);
}

interface Known {
  labels: Int32Array;
  medians: Float64Array;
}

/** Each job's last answer. Late in a run, most clusters have neither gained nor lost a row. */
const known = new WeakMap<Rows, Known>();

function changedClusters(before: Int32Array, after: Int32Array, count: number): Uint8Array {
  const changed = new Uint8Array(count);
  for (let row = 0; row < after.length; row++) {
    if (before[row] === after[row]) continue;
    if (before[row] >= 0) changed[before[row]] = 1;
    if (after[row] >= 0) changed[after[row]] = 1;
  }
  return changed;
}

/** Each cluster's median in each dimension, without the rows that are leaving. */
export async function mediansOf(
  rows: Rows,
  sizes: number[],
  leaving: RowCost[],
): Promise<Float64Array> {
  const {
    matrix: { dims, values },
    pace,
  } = rows;
  const labels = await rows.labels();
  for (const { row } of leaving) labels[row] = -1;
  const last = known.get(rows);
  const reusable = last?.medians.length === sizes.length * dims;
  const medians = reusable ? last.medians.slice() : new Float64Array(sizes.length * dims);
  const changed = reusable
    ? changedClusters(last.labels, labels, sizes.length)
    : new Uint8Array(sizes.length).fill(1);

  const starts = [0];
  for (const [c, size] of sizes.entries()) starts.push(starts[c] + size * changed[c]);
  const members = new Int32Array(starts[sizes.length]);
  const next = Int32Array.from(starts);
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] >= 0 && changed[labels[row]]) members[next[labels[row]]++] = row;
  }
  const scratch = new Float64Array(Math.max(...sizes));
  const spare = new Float64Array(scratch.length);
  for (let c = 0; c < sizes.length; c++) {
    const column = scratch.subarray(0, starts[c + 1] - starts[c]);
    const first = starts[c];
    for (let j = 0; j < dims && column.length > 0; j++) {
      for (let i = 0; i < column.length; i++) column[i] = values[members[first + i] * dims + j];
      medians[c * dims + j] = medianOf(column, spare);
      if (pace.due()) await pace.rest();
    }
  }
  known.set(rows, { labels, medians });
  return medians.slice();
}
