import { localPool } from '../../../core/pool';
import { flatOut } from '../../../core/pace';
import { Cancelled } from '../../../core/problem';
import { Random } from '../../../core/random';
import { finish } from '../../run';
import { DEFAULT_FIT } from '../../settings';
import { kmeans } from '../kmeans';

export const FIVE_POINTS = [
  [0, 2],
  [0, 0],
  [1, 0],
  [5, 0],
  [5, 2],
];

export const context = { pace: flatOut, pool: localPool() };

export function matrixOf(points) {
  return { rows: points.length, dims: points[0].length, values: Float64Array.from(points.flat()) };
}

export function pointsOf(values, dims) {
  return Array.from({ length: values.length / dims }, (_, i) => [
    ...values.subarray(i * dims, (i + 1) * dims),
  ]);
}

/** Row i belongs to blob `i % count`. */
export function blobs({ rows, dims = 2, count, spread = 1, seed = 0 }) {
  const random = new Random(seed);
  const centers = Array.from({ length: count }, () =>
    Array.from({ length: dims }, () => 20 * random.uniform() - 10),
  );
  return Array.from({ length: rows }, (_, row) =>
    centers[row % count].map((x) => x + spread * random.normal()),
  );
}

export function fit(data, settings, where = context, method = kmeans) {
  const matrix = Array.isArray(data) ? matrixOf(data) : data;
  return finish(method(matrix, { ...DEFAULT_FIT, ...settings }, where));
}

export const plainFrom = (start) => ({ init: 'manual', start, refine: false });

/** Numbers the clusters in order of appearance, so that partitions can be compared. */
export function canonical(labels) {
  const seen = [...new Set(labels)];
  return Array.from(labels, (label) => seen.indexOf(label));
}

/** Rests at every chance, letting other work in, and is cancelled after that many rests. */
export function restless(rests = Infinity) {
  const control = new AbortController();
  return {
    ...flatOut,
    signal: control.signal,
    due: () => true,
    async rest() {
      if (rests-- <= 0) control.abort();
      await Promise.resolve();
      if (control.signal.aborted) throw new Cancelled();
    },
  };
}

/** Copies and moves what a task takes and gives, as messages between workers do. */
export function messagingPool(size) {
  const pool = localPool(size);
  const calls = [];
  return {
    size,
    calls,
    async run(task, input, pace, options) {
      calls.push(input.method);
      const sent = structuredClone(input, { transfer: options?.transfer });
      const output = await pool.run(task, sent, pace, options);
      const moved = Object.values(output ?? {}).filter((value) => ArrayBuffer.isView(value));
      return structuredClone(output, { transfer: moved.map(({ buffer }) => buffer) });
    },
  };
}
