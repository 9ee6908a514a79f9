import { blockSize, inBlocksOf } from '../core/blocks';
import { type Pace, withoutProgress } from '../core/pace';
import type { JobContext, Task } from '../core/pool';
import { type Space, unreduced } from './space';
import { Tree } from './tree';

/** Tables with fewer values are searched before another worker has built its tree. */
const LEAST_SHARED = 40_000;
/** Workers take turns at runs of this many slots, so dense and sparse parts are shared evenly. */
const RUN = 256;

interface Search {
  /** How many neighbours to list. */
  count: number;
  /** Which neighbour gives the reach, from 1. */
  rank: number;
  /** How many to look for: at least `count` and `rank`. */
  depth: number;
}

interface Share extends Search {
  part: number;
  parts: number;
}

/** Each row's nearest rows, itself or a copy first. Rows are slots, and distances are reduced. */
export interface NearestSlots {
  count: number;
  slots: Int32Array;
  distances: Float64Array;
  /** One per slot: the distance to its `rank`th nearest row. */
  reaches: Float64Array;
}

function allocate(rows: number, count: number): NearestSlots {
  const slots = new Int32Array(rows * count);
  return {
    count,
    slots,
    distances: new Float64Array(rows * count),
    reaches: new Float64Array(rows),
  };
}

async function searchShare(tree: Tree, share: Share, pace: Pace): Promise<NearestSlots> {
  const { count, rank, depth, part, parts } = share;
  const { order, kernel, space } = tree;
  const { searches, listed, measured } = kernel;
  const length = Math.ceil(space.rows / RUN / parts) * RUN;
  const found = allocate(length, count);
  const { slots, distances, reaches } = found;
  await inBlocksOf(Math.min(tree.block, blockSize(64 * depth)), length, pace, (from, to) => {
    for (let i = from; i < to; i++) {
      const slot = (Math.floor(i / RUN) * parts + part) * RUN + (i % RUN);
      if (slot >= space.rows) return;
      tree.aim(order[slot]);
      searches.rankedDistance(depth, 1);
      reaches[i] = measured[rank - 1];
      for (let j = 0; j < count; j++) {
        slots[i * count + j] = listed[2 * depth + j];
        distances[i * count + j] = measured[j];
      }
    }
  });
  return found;
}

/** The same rows always give the same tree, so a worker's own tree has the caller's slots. */
export const nearestTask: Task<{ space: Space; share: Share }, NearestSlots> = {
  name: 'nearestRows',
  run: async ({ space, share }, pace) =>
    searchShare(await Tree.build(space, withoutProgress(pace)), share, pace),
};

/** Lists `count` neighbours of each slot and measures its `rank`th, or as many as there are. */
export async function nearestSlots(
  tree: Tree,
  wanted: { count: number; rank: number },
  { pace, pool }: JobContext,
): Promise<NearestSlots> {
  const { space } = tree;
  const count = Math.min(wanted.count, space.rows);
  const rank = Math.min(wanted.rank, space.rows);
  const parts = space.values.length < LEAST_SHARED ? 1 : pool.size;
  const shares = await Promise.all(
    Array.from({ length: parts }, (_, part) => {
      const share = { count, rank, depth: Math.max(count, rank), part, parts };
      if (part === 0) return searchShare(tree, share, pace);
      return pool.run(nearestTask, { space, share }, withoutProgress(pace));
    }),
  );
  const found = allocate(space.rows, count);
  await inBlocksOf(
    blockSize(RUN * count),
    Math.ceil(space.rows / RUN),
    withoutProgress(pace),
    (first, end) => {
      for (let run = first; run < end; run++) {
        const { slots, distances, reaches } = shares[run % parts];
        const from = Math.floor(run / parts) * RUN;
        const to = from + Math.min(RUN, space.rows - run * RUN);
        found.slots.set(slots.subarray(from * count, to * count), run * RUN * count);
        found.distances.set(distances.subarray(from * count, to * count), run * RUN * count);
        found.reaches.set(reaches.subarray(from, to), run * RUN);
      }
    },
  );
  return found;
}

/** Each row's `count` nearest rows (at most all), nearest first: itself or a copy leads. */
export async function nearestRows(
  tree: Tree,
  count: number,
  context: JobContext,
): Promise<{ rows: Int32Array; distances: Float64Array }> {
  const { order, space } = tree;
  const found = await nearestSlots(tree, { count, rank: 1 }, context);
  const width = found.count;
  const rows = new Int32Array(found.slots.length);
  const distances = new Float64Array(found.slots.length);
  await inBlocksOf(blockSize(16 * width), space.rows, withoutProgress(context.pace), (from, to) => {
    for (let slot = from; slot < to; slot++) {
      for (let j = 0, at = order[slot] * width; j < width; j++, at++) {
        rows[at] = order[found.slots[slot * width + j]];
        distances[at] = unreduced(found.distances[slot * width + j], space.metric);
      }
    }
  });
  return { rows, distances };
}
