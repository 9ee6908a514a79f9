// Reads the kernel's exact sums, which `kernels/assembly/kmeans/tally.ts` describes.
import { type Matrix, rowOf } from '../../../core/matrix';
import { Problem } from '../../../core/problem';
import { floats } from './slab';

const MOST_LIMBS = 8;
/** Beyond this, sums of squared distances overflow. */
const GREATEST_VALUE = 1e140;
const ORIGIN_SAMPLE = 15;
/** Splits a float64 into halves whose products with a row count are exact. */
const SPLITTER = 2 ** 27 + 1;

/** The extremes of some values, ignoring sign and zeros. */
export interface Magnitudes {
  greatest: number;
  least: number;
}

/** How every shard of one matrix represents its values. */
export interface Grid {
  /** Subtracted before rounding to float32. */
  origin: Float64Array;
  /** A power of two above every value. */
  ceiling: number;
  limbs: number;
  limbBits: number;
}

export interface Clusters {
  sizes: number[];
  /** Centre after centre. An empty cluster has zeros. */
  means: Float64Array;
}

/** The medians of a few rows: amid the data, whatever its outliers. */
function originOf({ rows, dims, values }: Matrix): Float64Array {
  const column = new Float64Array(ORIGIN_SAMPLE);
  return new Float64Array(dims).map((_, j) => {
    for (let i = 0; i < ORIGIN_SAMPLE; i++) {
      column[i] = values[Math.floor(((i + 0.5) * rows) / ORIGIN_SAMPLE) * dims + j];
    }
    return column.sort()[ORIGIN_SAMPLE >> 1];
  });
}

export function gridFor(matrix: Matrix, { greatest, least }: Magnitudes): Grid {
  if (greatest > GREATEST_VALUE) throw new Problem('kmeans.tooLarge', { value: greatest });
  const highestBit = Math.max(-400, Math.floor(Math.log2(greatest)) + 1);
  const lowestBit = Math.floor(Math.log2(least)) - 53;
  const limbBits = Math.min(50, 21 + Math.clz32(matrix.rows));
  const limbs = Math.min(MOST_LIMBS, Math.max(2, Math.ceil((highestBit - lowestBit) / limbBits)));
  return { origin: originOf(matrix), ceiling: 2 ** highestBit, limbs, limbBits };
}

function limbLength({ origin }: Grid): number {
  return (origin.length + 1) & ~1;
}

export function recordLength(grid: Grid): number {
  return 2 + grid.limbs * limbLength(grid);
}

export function withdrawRow(
  tally: Float64Array,
  grid: Grid,
  matrix: Matrix,
  { row, label }: { row: number; label: number },
): void {
  const record = label * recordLength(grid);
  tally[record]--;
  for (const [j, value] of rowOf(matrix, row).entries()) tally[record + 2 + j] -= value;
}

/**
 * Divides in double precision twice over, so that copies of a point average to exactly that point.
 * `between` is the squared distance from each mean to the origin, summed over rows.
 */
export function readTally(tally: Float64Array, grid: Grid): Clusters & { between: number } {
  const { origin } = grid;
  const dims = origin.length;
  const step = limbLength(grid);
  const length = recordLength(grid);
  const count = tally.length / length;
  const sizes: number[] = [];
  const means = floats(count * dims);
  let between = 0;
  for (let c = 0; c < count; c++) {
    const size = tally[c * length];
    sizes.push(size);
    if (size === 0) continue;
    const end = (c + 1) * length;
    for (let j = 0; j < dims; j++) {
      let sum = 0;
      let lost = 0;
      for (let at = c * length + 2 + j; at < end; at += step) {
        const next = sum + tally[at];
        const added = next - sum;
        lost += sum - (next - added) + (tally[at] - added);
        sum = next;
      }
      const rough = sum / size;
      const high = rough * SPLITTER - (rough * SPLITTER - rough);
      const correction = (sum - high * size - (rough - high) * size + lost) / size;
      means[c * dims + j] = rough + correction;
      const offset = rough - origin[j] + correction;
      between += size * offset * offset;
    }
  }
  return { sizes, means, between };
}
