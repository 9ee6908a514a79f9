import { inBlocks } from '../../core/blocks';
import { boundsOf, type Matrix } from '../../core/matrix';
import { type Pace, restAt } from '../../core/pace';
import { Random } from '../../core/random';
import { LANES, umapKernel } from '../../kernels/umap';
import type { Edges } from './edges';

/** The start is scaled to this width, at which the forces act across it. */
const START_WIDTH = 10;
/** Parts rows that start at one place, and lets a flat start leave its line or plane. */
const JITTER = 1e-3;
/** The kernel pushes from four random rows, where UMAP's default is five. */
const REPULSION = 5 / 4;
/** Repulsion grows over this share of the epochs, so that a group gathers before it spreads. */
const GATHERING = 0.25;

const epochsFor = (rows: number): number => (rows <= 10_000 ? 500 : 200);

/** Called before each epoch. `look` copies the positions, so call it only to draw them. */
export type Watch = (look: () => Matrix) => void;

/** Moves the rows from `start` until neighbours are close. */
export async function descend(
  start: Matrix,
  { heads, tails, weights }: Edges,
  seed: number,
  pace: Pace,
  watch?: Watch,
): Promise<Matrix> {
  const { rows, dims } = start;
  const random = new Random(seed);
  const kernel = umapKernel(rows, 2 * heads.length, seed);
  const { positions, edges } = kernel;

  const { low, high } = boundsOf(start);
  const width = Math.max(...high.map((top, j) => top - low[j])) || 1;
  start.values.forEach((value, at) => {
    const jitter = JITTER * (random.uniform() - 0.5);
    positions[Math.floor(at / dims) * LANES + (at % dims)] = (value / width) * START_WIDTH + jitter;
  });

  // Shuffled, one edge seldom waits for the row that the edge before it moved.
  const order = random.permutation(2 * heads.length);
  await inBlocks(order.length, 4, pace, (from, to) => {
    for (let i = from; i < to; i++) {
      const edge = order[i] >> 1;
      const reversed = order[i] & 1;
      edges.integers[i * LANES + reversed] = heads[edge];
      edges.integers[i * LANES + 1 - reversed] = tails[edge];
      edges.floats[i * LANES + 2] = weights[edge];
      edges.floats[i * LANES + 3] = random.uniform();
    }
  });

  const look = (): Matrix => ({
    rows,
    dims,
    values: start.values.map((_, at) => positions[Math.floor(at / dims) * LANES + (at % dims)]),
  });
  const epochs = epochsFor(rows);
  for (let epoch = 0; epoch < epochs; epoch++) {
    const share = epoch / epochs;
    watch?.(look);
    kernel.epoch(1 - share, REPULSION * Math.min(1, share / GATHERING));
    if (pace.due()) await restAt(pace, share);
  }
  return look();
}
