import type { Matrix } from '../core/matrix';

/** Rows shared out among `k` clusters, some of which may be empty. A negative label is noise. */
export interface Partition {
  k: number;
  labels: Int32Array;
}

export function sizesOf({ k, labels }: Partition): Int32Array {
  const sizes = new Int32Array(k);
  for (let i = 0; i < labels.length; i++) if (labels[i] >= 0) sizes[labels[i]]++;
  return sizes;
}

/** Each cluster's size, and the mean of its rows as one row of `means`. */
export function meansOf(
  { rows, dims, values }: Matrix,
  partition: Partition,
): { sizes: Int32Array; means: Matrix } {
  const { k, labels } = partition;
  const sizes = sizesOf(partition);
  const means = new Float64Array(k * dims);
  for (let i = 0; i < rows; i++) {
    if (labels[i] < 0) continue;
    for (let j = 0; j < dims; j++) means[labels[i] * dims + j] += values[i * dims + j];
  }
  for (let at = 0; at < means.length; at++) means[at] /= Math.max(1, sizes[Math.floor(at / dims)]);
  return { sizes, means: { rows: k, dims, values: means } };
}

/** The partition of some of the rows. */
export function restrict({ k, labels }: Partition, rows: Int32Array): Partition {
  return { k, labels: rows.map((row) => labels[row]) };
}

/** The rows that are not noise, in order. */
export function clusteredRows({ labels }: Partition): Int32Array {
  const rows = new Int32Array(labels.length);
  let count = 0;
  for (let i = 0; i < labels.length; i++) if (labels[i] >= 0) rows[count++] = i;
  return rows.subarray(0, count);
}

export interface Overlap {
  from: number;
  to: number;
  rows: number;
}

/** The rows that each cluster of one partition shares with each of another, where they share any. */
export function overlaps(from: Partition, to: Partition): Overlap[] {
  const found = new Map<number, Overlap>();
  for (let i = 0; i < from.labels.length; i++) {
    if (from.labels[i] < 0 || to.labels[i] < 0) continue;
    const pair = from.labels[i] * to.k + to.labels[i];
    const overlap = found.get(pair);
    if (overlap) overlap.rows++;
    else found.set(pair, { from: from.labels[i], to: to.labels[i], rows: 1 });
  }
  return [...found.values()].sort((a, b) => a.from - b.from || a.to - b.to);
}

/** The share of rows that lie with the majority of their cluster, by their cluster in `truth`. */
export function purity(clusters: Partition, truth: Partition): number {
  const majorities = new Int32Array(clusters.k);
  let total = 0;
  for (const { from, rows } of overlaps(clusters, truth)) {
    majorities[from] = Math.max(majorities[from], rows);
    total += rows;
  }
  return majorities.reduce((sum, rows) => sum + rows, 0) / Math.max(1, total);
}
