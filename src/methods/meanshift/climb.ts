import { inBlocksOf } from '../../core/blocks';
import { type Matrix, takeRows } from '../../core/matrix';
import { type Pace, stage } from '../../core/pace';
import { distinctRows } from '../../spatial/distinct';
import type { Tree } from '../../spatial/tree';

/** A window has arrived once it moves no more than this share of the bandwidth. */
const SETTLED = 1e-3;

/** Windows moving together, one shift at a time, each to the mean of the rows inside it. */
export class Climb {
  /** The rows that each window held at its last shift. 0: it has never held any. */
  readonly counts: Int32Array;
  /** The windows that have not arrived. */
  moving: Int32Array;

  /** `windows` starts as the seeds and is moved in place. */
  constructor(
    private readonly tree: Tree,
    readonly windows: Matrix,
    private readonly bandwidth: number,
  ) {
    this.counts = new Int32Array(windows.rows);
    this.moving = new Int32Array(windows.rows);
    for (let i = 0; i < windows.rows; i++) this.moving[i] = i;
  }

  /** Shifts every moving window once, and returns the longest move. */
  async shift(pace: Pace): Promise<number> {
    const { tree, windows, counts, moving, bandwidth } = this;
    const { dims, values } = windows;
    const { total } = tree;
    // Windows that have met share the rest of their path, so only one of them searches.
    const { firsts, groups } = await distinctRows(takeRows(windows, moving), stage(pace, 0));
    const moves = new Float64Array(firsts.length);
    await inBlocksOf(tree.block, moving.length, pace, (from, to) => {
      for (let i = from; i < to; i++) {
        const window = moving[i];
        const first = moving[firsts[groups[i]]];
        if (first !== window) {
          for (let j = 0; j < dims; j++) values[window * dims + j] = values[first * dims + j];
          counts[window] = counts[first];
          continue;
        }
        tree.aim(window, values);
        const count = tree.sum(bandwidth);
        if (count === 0) continue;
        counts[window] = count;
        let squares = 0;
        for (let j = 0, at = window * dims; j < dims; j++, at++) {
          const mean = total[j] / count;
          squares += (mean - values[at]) ** 2;
          values[at] = mean;
        }
        moves[groups[i]] = Math.sqrt(squares);
      }
    });
    this.moving = moving.filter((_, i) => moves[groups[i]] > SETTLED * bandwidth);
    return moves.reduce((a, b) => Math.max(a, b), 0);
  }
}
