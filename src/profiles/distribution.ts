import { NOISE } from '../methods/run';
import type { Pace } from '../core/pace';
import { inBlocks } from '../core/blocks';
import { momentsOf, quantileOf } from '../prepare/statistics';
import type { Grouping } from './groups';

const BINS = 32;

export interface Spread {
  /** The least value, the three quartiles and the greatest. */
  quantiles: number[];
  /** Rows in bins of equal width from `low` to `high`. */
  bins: number[];
}

export interface Distribution {
  low: number;
  high: number;
  /** One per group; null where it has no value. */
  spreads: (Spread | null)[];
}

/** The range to draw: every value, unless far outliers would squeeze the rest into a corner. */
export function drawnRange(values: Float64Array): { low: number; high: number } {
  const present = values.slice();
  let count = 0;
  for (let i = 0; i < values.length; i++)
    if (!Number.isNaN(values[i])) present[count++] = values[i];
  if (count === 0) return { low: 0, high: 0 };
  const { min, max } = momentsOf(values);
  const [low, high] = [0.01, 0.99].map((share) => quantileOf(present.subarray(0, count), share));
  const reach = high - low || Infinity;
  return { low: low - min > reach ? low : min, high: max - high > reach ? high : max };
}

function spreadOf(values: Float64Array, low: number, high: number): Spread | null {
  if (values.length === 0) return null;
  const bins = new Int32Array(BINS);
  const perUnit = high > low ? BINS / (high - low) : 0;
  for (let i = 0; i < values.length; i++) {
    const bin = perUnit > 0 ? Math.floor((values[i] - low) * perUnit) : BINS / 2;
    bins[Math.max(0, Math.min(BINS - 1, bin))]++;
  }
  const { min, max } = momentsOf(values);
  const quartiles = [0.25, 0.5, 0.75].map((share) => quantileOf(values, share));
  return { quantiles: [min, ...quartiles, max], bins: [...bins] };
}

/** How a number column is spread in each group. Values beyond the range count in its end bins. */
export async function distributionOf(
  values: Float64Array,
  { groups, places, labels, tableRows }: Grouping,
  pace: Pace,
): Promise<Distribution> {
  let total = 0;
  const starts = groups.map(({ size }) => (total += size) - size);
  const ends = [...starts];
  const byGroup = new Float64Array(total).fill(NaN);
  await inBlocks(labels.length, 1, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      const place = places[labels[row] - NOISE];
      const value = values[tableRows[row]];
      if (place < groups.length && !Number.isNaN(value)) byGroup[ends[place]++] = value;
    }
  });
  const { low, high } = drawnRange(byGroup);
  const spreads = [];
  for (const [place, start] of starts.entries()) {
    if (pace.due()) await pace.rest();
    spreads.push(spreadOf(byGroup.subarray(start, ends[place]), low, high));
  }
  return { low, high, spreads };
}
