import { inBlocksOf } from '../../core/blocks';
import type { Matrix } from '../../core/matrix';
import { flatOut, type Pace, withoutProgress } from '../../core/pace';
import type { JobContext, Task } from '../../core/pool';
import { classifyRows, type Memberships, type Packed, tallyRows } from '../../kernels/mixture';

// Passes over the rows. A large table is cut into slices whose sums are added in order, so the
// result is the same however many threads share them.

const SLICES = 8;
/** From this much work, a pass outlasts a round trip of messages. */
const LARGE_PASS = 2 ** 22;
/** About a millisecond. */
const BLOCK_WORK = 2 ** 21;
/** The exponential and bookkeeping of one membership cost about this many multiplications. */
const MEMBERSHIP_WORK = 20;

export interface Tally {
  /** For each Gaussian, the weighted sums of 1, of offsets from its mean, and of their products. */
  sums: Float64Array;
  /** Summed over the rows, without the constant of the normal density. */
  logLikelihood: number;
}

/** With `labels`, those are the memberships. */
export type Pass = (packed: Packed, labels?: Int32Array) => Promise<Tally>;

const workPerRow = ({ numbers, count }: Packed): number => numbers.length + MEMBERSHIP_WORK * count;

function inKernelBlocks(
  { rows, dims, values }: Matrix,
  packed: Packed,
  pace: Pace,
  visit: (block: Float64Array, from: number, to: number) => void,
): Promise<void> {
  const size = 16 * Math.ceil(BLOCK_WORK / workPerRow(packed) / 16);
  return inBlocksOf(size, rows, withoutProgress(pace), (from, to) =>
    visit(values.subarray(from * dims, to * dims), from, to),
  );
}

export async function tally(
  matrix: Matrix,
  packed: Packed,
  pace: Pace,
  labels?: Int32Array,
): Promise<Tally> {
  const sums = new Float64Array(packed.numbers.length);
  let logLikelihood = 0;
  await inKernelBlocks(matrix, packed, pace, (block, from, to) => {
    logLikelihood += tallyRows(packed, block, sums, labels?.subarray(from, to));
  });
  return { sums, logLikelihood };
}

export async function classify(matrix: Matrix, packed: Packed, pace: Pace): Promise<Memberships> {
  const { rows } = matrix;
  const found = {
    labels: new Int32Array(rows),
    strengths: new Float64Array(rows),
    runnersUp: new Int32Array(rows),
  };
  await inKernelBlocks(matrix, packed, pace, (block, at) => classifyRows(packed, block, found, at));
  return found;
}

function sliceOf({ rows, dims, values }: Matrix, index: number): Matrix {
  const [from, to] = [index, index + 1].map((edge) => Math.floor((rows * edge) / SLICES));
  return { rows: to - from, dims, values: values.subarray(from * dims, to * dims) };
}

async function tallyEach(slices: Matrix[], packed: Packed, pace: Pace): Promise<Tally[]> {
  const tallies: Tally[] = [];
  for (const slice of slices) tallies.push(await tally(slice, packed, pace));
  return tallies;
}

interface ShareRequest {
  key: string;
  /** Sent with the first pass, and kept. */
  slices?: Matrix[];
  /** Absent: the fit is over. */
  packed?: Packed;
}

export const shareTask: Task<ShareRequest, Tally[]> = {
  name: 'mixture.share',
  run({ key, slices, packed }, pace, memory) {
    if (slices) memory.set(key, slices);
    if (packed) return tallyEach(memory.get(key) as Matrix[], packed, pace);
    memory.delete(key);
    return [];
  },
};

let fits = 0;

/** Lends a function that passes over the matrix, on the pool where that is quicker. */
export async function withPasses<T>(
  matrix: Matrix,
  { pool, pace }: JobContext,
  work: (pass: Pass) => Promise<T>,
): Promise<T> {
  const key = `${shareTask.name} ${fits++}`;
  const threads = Math.min(pool.size, SLICES);
  const shares = Array.from({ length: threads }, (): Matrix[] => []);
  for (let i = 0; i < SLICES; i++)
    shares[Math.floor((i * threads) / SLICES)].push(sliceOf(matrix, i));
  // This thread takes the last share, since it would otherwise only wait.
  const own = shares.pop()!;
  let sent = false;

  const pass: Pass = async (packed, labels) => {
    if (labels || matrix.rows * workPerRow(packed) < LARGE_PASS) {
      return tally(matrix, packed, pace, labels);
    }
    const asked = shares.map((share, member) => {
      const slices = sent
        ? undefined
        : share.map((each) => ({ ...each, values: each.values.slice() }));
      const transfer = slices?.map(({ values }) => values.buffer);
      return pool.run(shareTask, { key, slices, packed }, pace, { member, transfer });
    });
    sent = true;
    // A rest lets the requests leave before this thread is busy.
    const here = pace.rest().then(() => tallyEach(own, packed, pace));
    return (await Promise.all([...asked, here])).flat().reduce((all, { sums, logLikelihood }) => ({
      sums: all.sums.map((sum, at) => sum + sums[at]),
      logLikelihood: all.logLikelihood + logLikelihood,
    }));
  };
  try {
    return await work(pass);
  } finally {
    if (sent)
      await Promise.all(
        shares.map((_, member) => pool.run(shareTask, { key }, flatOut, { member })),
      );
  }
}
