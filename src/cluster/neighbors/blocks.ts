import type { Pace } from '../../core/pace';

/** Values that a loop may touch between two looks at the clock: a few milliseconds' worth. */
const BLOCK_WORK = 1 << 20;

/** How many items to handle between looks at the clock, when each touches up to `work` values. */
export function blockSize(work: number): number {
  return Math.max(1, Math.min(4096, Math.floor(BLOCK_WORK / work)));
}

/** Calls `run` on consecutive ranges of `count` items, resting and reporting between them. */
export async function inBlocks(
  count: number,
  size: number,
  pace: Pace,
  run: (from: number, to: number) => void,
): Promise<void> {
  for (let from = 0; from < count; from += size) {
    run(from, Math.min(count, from + size));
    if (pace.due()) await restAt(pace, from / count);
  }
}

export function restAt(pace: Pace, share: number): Promise<void> {
  pace.progress(share);
  return pace.rest();
}

/** The pace of one stage, whose progress fills the range `from` to `to` of the whole. */
export function stage(pace: Pace, from: number, to = from): Pace {
  return {
    due: () => pace.due(),
    rest: () => pace.rest(),
    progress: (share) => pace.progress(from + share * (to - from)),
    signal: pace.signal,
  };
}
