import type { Pace } from '../core/pace';

const STEPS_PER_BLOCK = 1 << 16;

/** Visits rows a block at a time, resting between blocks. `cost` is the steps that one row takes. */
export async function inBlocks(
  rows: number,
  cost: number,
  pace: Pace,
  visit: (from: number, to: number) => void,
): Promise<void> {
  const size = Math.ceil(STEPS_PER_BLOCK / Math.max(1, cost));
  for (let from = 0; from < rows; from += size) {
    visit(from, Math.min(rows, from + size));
    if (pace.due()) await pace.rest();
  }
}
