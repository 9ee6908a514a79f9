import { takeRows } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { cover } from '../../spatial/cover';
import { distinctRows } from '../../spatial/distinct';
import { Tree } from '../../spatial/tree';
import type { Climb } from './climb';

export interface Modes {
  centers: Float64Array;
  /** The mode that a window merged into, or -1 if it never held a row. */
  modeOf: (window: number) => number;
}

const RUN = 8192;

/** A merge sort that rests between short runs, because the built-in sort cannot be interrupted. */
async function sortedBy(
  items: number[],
  compare: (a: number, b: number) => number,
  pace: Pace,
): Promise<number[]> {
  if (pace.due()) await pace.rest();
  if (items.length <= RUN) return items.sort(compare);
  const left = await sortedBy(items.slice(0, items.length >> 1), compare, pace);
  const right = await sortedBy(items.slice(left.length), compare, pace);
  for (let a = 0, b = 0; a + b < items.length;) {
    if ((a + b) % RUN === 0 && pace.due()) await pace.rest();
    const fromLeft = b === right.length || (a < left.length && compare(left[a], right[b]) <= 0);
    items[a + b] = fromLeft ? left[a++] : right[b++];
  }
  return items;
}

/** Keeps the fullest window and drops those within the bandwidth of it, then the next fullest. */
export async function mergeWindows(
  { windows, counts }: Climb,
  bandwidth: number,
  pace: Pace,
): Promise<Modes> {
  const { dims, values } = windows;
  // Ties go to the greater coordinates, as in scikit-learn, so that clusters are numbered alike.
  const fullerFirst = (a: number, b: number): number => {
    let order = counts[b] - counts[a];
    for (let j = 0; order === 0 && j < dims; j++) {
      order = values[b * dims + j] - values[a * dims + j];
    }
    return order;
  };
  const { firsts, groups } = await distinctRows(windows, pace);
  const held = firsts.filter((window) => counts[window] > 0);
  const ranked = await sortedBy(held, fullerFirst, pace);
  const peaks = takeRows(windows, ranked);
  const tree = await Tree.build({ ...peaks, metric: 'euclidean' }, pace);
  const { leaders, owners } = await cover(tree, [], bandwidth, pace);
  const modes = new Int32Array(firsts.length).fill(-1);
  ranked.forEach((window, rank) => (modes[groups[window]] = owners[rank]));
  return { centers: takeRows(peaks, leaders).values, modeOf: (window) => modes[groups[window]] };
}
