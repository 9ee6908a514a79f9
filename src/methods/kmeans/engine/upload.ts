import type { Metric } from '../../../core/distance';
import type { Matrix } from '../../../core/matrix';
import type { Pace } from '../../../core/pace';
import { BLOCK } from '../../../kernels/kmeans';
import { MAX_K } from '../../settings';
import { unitRows } from '../../../core/directions';
import type { Part } from './part';
import { type Grid, type Magnitudes, gridFor } from './tally';

/** Room for any fit, and for the centres that refinement adds. */
export const CAPACITY = MAX_K + 8;
/** Small enough to stay in cache, and to add little to peak memory. */
const PIECE_VALUES = 2 ** 17;

/** A matrix that has been shared out among shards, each starting at a whole block. */
export interface Upload {
  /** For cosine distance, with rows of length 1. */
  matrix: Matrix;
  metric: Metric;
  parts: Part[];
  /** Each part's first row. */
  starts: number[];
  grid: Grid;
  /** The rows' summed squared distance from the grid's origin. */
  squares: number;
  /** False while an assignment is under way, and after one that was cut short. */
  intact: boolean;
}

async function send(
  part: Part,
  { rows, dims, values }: Matrix,
  shared: boolean,
  pace: Pace,
): Promise<Magnitudes> {
  const pieceRows = Math.ceil(PIECE_VALUES / dims);
  const found = { greatest: 0, least: Infinity };
  let next = 0;
  const carry = async (): Promise<void> => {
    let carrier: Float64Array | undefined;
    while (next < rows) {
      const from = next;
      const to = (next = Math.min(rows, from + pieceRows));
      const source = values.subarray(from * dims, to * dims);
      if (part.remote) (carrier ??= new Float64Array(pieceRows * dims)).set(source);
      const transfer = carrier && [carrier.buffer as ArrayBuffer];
      const piece = await part.call(
        'write',
        { from, to, values: carrier ?? source },
        pace,
        transfer,
      );
      if (part.remote) carrier = piece.values;
      found.greatest = Math.max(found.greatest, piece.greatest);
      found.least = Math.min(found.least, piece.least);
      // Other threads get their next piece only while this one rests.
      if ((shared && !part.remote) || pace.due()) await pace.rest();
    }
  };
  // Two buffers go back and forth, so that one is being filled while the other is read.
  await (part.remote ? allEnded([carry(), carry()]) : carry());
  return found;
}

/** Unlike `Promise.all`, a failure leaves no loop still writing to a shard that another job owns. */
async function allEnded<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

export async function upload(
  given: Matrix,
  metric: Metric,
  available: Part[],
  pace: Pace,
  capacity = CAPACITY,
): Promise<Upload> {
  const matrix = metric === 'cosine' ? await unitRows(given, pace) : given;
  const { rows, dims, values } = matrix;
  const share = BLOCK * Math.ceil(rows / BLOCK / available.length);
  const parts = available.slice(0, Math.ceil(rows / share));
  const starts = parts.map((_, i) => i * share);

  const found = await allEnded(
    parts.map(async (part, i) => {
      const own = values.subarray(starts[i] * dims, (starts[i] + share) * dims);
      const shape = { rows: own.length / dims, dims, metric, capacity };
      await part.call('open', shape, pace);
      return send(part, { ...shape, values: own }, parts.length > 1, pace);
    }),
  );
  const grid = gridFor(matrix, {
    greatest: Math.max(...found.map(({ greatest }) => greatest)),
    least: Math.min(...found.map(({ least }) => least)),
  });
  let squares = 0;
  const answers = await Promise.all(parts.map(async (part) => part.call('prepare', grid, pace)));
  for (const answer of answers) {
    for (const blockSquares of answer.squares) squares += blockSquares;
  }
  return { matrix, metric, parts, starts, grid, squares, intact: true };
}
