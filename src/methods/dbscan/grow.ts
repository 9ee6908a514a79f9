import { inBlocksOf } from '../../core/blocks';
import { type Pace, restAt, stage } from '../../core/pace';
import { lacksDirection } from '../../spatial/space';
import type { Tree } from '../../spatial/tree';
import { NOISE } from '../run';

/** A finished DBSCAN run, with enough of its order to replay it. */
export interface Growth {
  labels: Int32Array;
  /** 1 for each core row. */
  core: Uint8Array;
  /** The clustered rows in the order reached, which is also the order searched. */
  queue: Int32Array;
  /** For each place in the queue, how long the queue was once that row had been searched. */
  reached: Int32Array;
  /** Where each cluster starts in the queue, and then where the last one ends. */
  starts: number[];
}

async function findCore(tree: Tree, eps: number, minPts: number, pace: Pace): Promise<Uint8Array> {
  const { space, order } = tree;
  const core = new Uint8Array(space.rows);
  await inBlocksOf(tree.block, space.rows, pace, (from, to) => {
    for (let i = from; i < to; i++) {
      const row = order[i];
      if (eps < 1 && lacksDirection(space, row)) continue;
      tree.aim(row);
      core[row] = Number(tree.hasAtLeast(minPts, eps));
    }
  });
  return core;
}

/**
 * Grows a cluster breadth first from each free core row, lowest row first. Reached rows leave the
 * tree, so no row is found twice and a border row stays with the first cluster to reach it.
 */
export async function grow(tree: Tree, eps: number, minPts: number, pace: Pace): Promise<Growth> {
  const { rows } = tree.space;
  const { found, block, portion } = tree;
  const core = await findCore(tree, eps, minPts, stage(pace, 0, 0.5));
  const labels = new Int32Array(rows).fill(NOISE);
  const queue = new Int32Array(rows);
  const reached = new Int32Array(rows);
  const starts: number[] = [];
  let seed = 0;
  let searched = 0;
  let length = 0;

  /** Does a block of searches, and says whether more remain. */
  const advance = (): boolean => {
    for (let searches = 0; searches < block;) {
      if (searched === length) {
        while (seed < rows && (core[seed] === 0 || labels[seed] !== NOISE)) seed++;
        if (seed === rows) return false;
        labels[seed] = starts.push(length) - 1;
        queue[length++] = seed;
      }
      const row = queue[searched];
      if (core[row] === 1) {
        tree.aim(row);
        const count = tree.take(eps);
        for (let i = 0; i < count; i++) {
          if (found[i] === seed) continue;
          labels[found[i]] = starts.length - 1;
          queue[length++] = found[i];
        }
        if (count >= portion) return true;
        searches++;
      }
      reached[searched++] = length;
    }
    return true;
  };

  while (advance()) if (pace.due()) await restAt(pace, 0.5 + searched / rows / 2);
  starts.push(length);
  await tree.restore(stage(pace, 1));
  return { labels, core, queue, reached, starts };
}
