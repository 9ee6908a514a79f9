import { type Pace, restAt, stage } from '../core/pace';
import type { Tree } from './tree';

export interface Cover {
  /** The rows chosen, in order. No two are within the radius of each other. */
  leaders: number[];
  /** For each row, the place in `leaders` of the first one within the radius of it. */
  owners: Int32Array;
}

/**
 * Goes through `preferred`, then all the other rows in order. Each row that is still free becomes a
 * leader and claims the free rows within `radius`. The tree is whole again afterwards.
 */
export async function cover(
  tree: Tree,
  preferred: ArrayLike<number>,
  radius: number,
  pace: Pace,
): Promise<Cover> {
  const { rows } = tree.space;
  const { found } = tree;
  const leaders: number[] = [];
  const owners = new Int32Array(rows).fill(-1);
  for (let turn = 0, claimed = 0; claimed < rows; turn++) {
    const row = turn < preferred.length ? preferred[turn] : turn - preferred.length;
    if (owners[row] >= 0) continue;
    tree.aim(row);
    // One leader can claim most of a large table, so it does so in portions.
    for (let count = tree.portion; count >= tree.portion;) {
      count = tree.take(radius);
      for (let i = 0; i < count; i++) owners[found[i]] = leaders.length;
      claimed += count;
      const time = count >= tree.portion || leaders.length % tree.block === 0;
      if (time && pace.due()) await restAt(pace, claimed / rows);
    }
    leaders.push(row);
  }
  await tree.restore(stage(pace, 1));
  return { leaders, owners };
}
