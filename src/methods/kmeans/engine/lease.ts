// Who may use which shards. A job has its shards to itself from its first pass to its last.
import type { WorkerPool, JobContext } from '../../../core/pool';
import type { Metric } from '../../../core/distance';
import type { Matrix } from '../../../core/matrix';
import type { Pace } from '../../../core/pace';
import { Cancelled } from '../../../core/problem';
import { BLOCK } from '../../../kernels/kmeans';
import { type Part, localPart, memberPart } from './part';
import { Rows } from './rows';
import { type Upload, upload } from './upload';

const MOST_IDLE = 3;

interface Residence {
  parts: Part[];
  resident?: { given: Matrix; upload: Upload };
  /** Jobs that are running or waiting, and the end of the last of them. */
  jobs: number;
  queue: Promise<unknown>;
}

const idle: Part[] = [];
const residences = new WeakMap<WorkerPool, Residence>();

/** Lends a shard on this thread. Instances are reused, since making one costs more than a small fit. */
export async function withLocalPart<T>(work: (part: Part) => Promise<T>): Promise<T> {
  const part = idle.pop() ?? localPart();
  try {
    return await work(part);
  } finally {
    if (idle.length < MOST_IDLE) idle.push(part);
  }
}

export function withLocalRows<T>(
  matrix: Matrix,
  metric: Metric,
  pace: Pace,
  work: (rows: Rows) => Promise<T>,
): Promise<T> {
  return withLocalPart(async (part) =>
    work(new Rows(await upload(matrix, metric, [part], pace), pace)),
  );
}

/** Sharding pays once a pass over the rows outlasts a round trip of messages, each as long as k rows. */
function isLarge({ rows, values }: Matrix, k: number): boolean {
  return (
    rows > Math.max(BLOCK, 64 * k) &&
    values.length >= 2 ** 17 &&
    values.length * Math.max(k, 2) >= 2 ** 21
  );
}

function residentUpload(pool: WorkerPool, matrix: Matrix, metric: Metric): Upload | undefined {
  const resident = residences.get(pool)?.resident;
  return resident?.given === matrix && resident.upload.metric === metric
    ? resident.upload
    : undefined;
}

/** The pool holds this matrix already, and no job is using it. */
export function isAtHand(pool: WorkerPool, matrix: Matrix, metric: Metric): boolean {
  return residences.get(pool)?.jobs === 0 && residentUpload(pool, matrix, metric) !== undefined;
}

/**
 * This thread takes a member's share, since it would otherwise only wait, and spares that member's
 * messages. It comes last, so that the others have been asked before it starts.
 */
function partsOf(pool: WorkerPool): Part[] {
  const members = Array.from({ length: pool.size - 1 }, (_, member) => memberPart(pool, member));
  return [...members, localPart()];
}

/** Runs a job on the pool, after those that asked before it. Its shards keep the matrix. */
export function withPoolRows<T>(
  matrix: Matrix,
  metric: Metric,
  { pool, pace }: JobContext,
  work: (rows: Rows) => Promise<T>,
): Promise<T> {
  const residence = residences.get(pool) ?? {
    parts: partsOf(pool),
    jobs: 0,
    queue: Promise.resolve(),
  };
  residences.set(pool, residence);
  residence.jobs++;
  const job = residence.queue
    .then(async () => {
      if (pace.signal.aborted) throw new Cancelled();
      let held = residentUpload(pool, matrix, metric);
      if (!held) {
        residence.resident = undefined;
        held = await upload(matrix, metric, residence.parts, pace);
        residence.resident = { given: matrix, upload: held };
      }
      return work(new Rows(held, pace));
    })
    .finally(() => residence.jobs--);
  const ignore = (): void => {};
  residence.queue = job.then(ignore, ignore);
  return job;
}

/** Runs a job with about `k` centres wherever it will be quickest. */
export function withRows<T>(
  matrix: Matrix,
  { metric, k }: { metric: Metric; k: number },
  context: JobContext,
  work: (rows: Rows) => Promise<T>,
): Promise<T> {
  if (isLarge(matrix, k)) return withPoolRows(matrix, metric, context, work);
  return withLocalRows(matrix, metric, context.pace, work);
}
