import { type Pace, restAt, withoutProgress } from './pace';

type Visit = (from: number, to: number) => void;

/** Values that a loop may touch between two looks at the clock: a few milliseconds' worth. */
const BLOCK_WORK = 1 << 20;
/** A step on a table's cell or a row's label costs about as much as touching this many values. */
const VALUES_PER_STEP = 16;

/** How many items to handle between looks at the clock, when each touches up to `work` values. */
export function blockSize(work: number): number {
  return Math.max(1, Math.min(4096, Math.floor(BLOCK_WORK / work)));
}

/** Visits `count` items, `size` at a time, resting and reporting progress between blocks. */
export async function inBlocksOf(
  size: number,
  count: number,
  pace: Pace,
  visit: Visit,
): Promise<void> {
  for (let from = 0; from < count; from += size) {
    visit(from, Math.min(count, from + size));
    if (pace.due()) await restAt(pace, from / count);
  }
}

/** For a pass that is a small part of a job, so reports no progress. A row takes `steps`. */
export function inBlocks(rows: number, steps: number, pace: Pace, visit: Visit): Promise<void> {
  const size = Math.ceil(BLOCK_WORK / VALUES_PER_STEP / Math.max(1, steps));
  return inBlocksOf(size, rows, withoutProgress(pace), visit);
}
