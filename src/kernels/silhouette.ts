import { compileKernel } from './compile';
import base64 from './generated/silhouette';
import { PAGE_BYTES } from './memory';

/** Rows measured in one call. */
export const TILE_ROWS = 8;

const METRIC_CODES = { euclidean: 0, manhattan: 1, cosine: 2 };

interface Exports {
  memory: WebAssembly.Memory;
  sumDistances: (...args: number[]) => void;
}

export interface SlottedRows {
  rows: number;
  dims: number;
  /** Row after row. For cosine distance, each has length 1 or 0. */
  values: Float64Array;
  /** The sums that each row adds to, the same number for every row, row after row. */
  slots: Int32Array;
  slotCount: number;
  metric: keyof typeof METRIC_CODES;
}

let compiled: WebAssembly.Module | undefined;

/**
 * Returns a function that sums, for each slot, the distances from its rows to each of the
 * `TILE_ROWS` rows from `first`. Its answer is slot after slot, and lasts until the next call.
 */
export function distanceSummer(input: SlottedRows): (first: number) => Float64Array {
  const { rows, dims, values, slots, slotCount, metric } = input;
  compiled ??= compileKernel(base64);
  const { memory, sumDistances } = new WebAssembly.Instance(compiled).exports as unknown as Exports;

  const sumsAt = dims * TILE_ROWS * 8;
  const valuesAt = sumsAt + slotCount * TILE_ROWS * 8;
  const slotsAt = valuesAt + values.byteLength;
  memory.grow(Math.ceil((slotsAt + slots.byteLength) / PAGE_BYTES));
  const tile = new Float64Array(memory.buffer, 0, dims * TILE_ROWS);
  const sums = new Float64Array(memory.buffer, sumsAt, slotCount * TILE_ROWS);
  new Float64Array(memory.buffer, valuesAt, values.length).set(values);
  new Int32Array(memory.buffer, slotsAt, slots.length).set(slots);

  return (first) => {
    for (let lane = 0; lane < Math.min(TILE_ROWS, rows - first); lane++) {
      for (let j = 0; j < dims; j++) tile[j * TILE_ROWS + lane] = values[(first + lane) * dims + j];
    }
    sums.fill(0);
    sumDistances(
      0,
      valuesAt,
      rows,
      dims,
      slotsAt,
      slots.length / rows,
      sumsAt,
      METRIC_CODES[metric],
    );
    return sums;
  };
}
