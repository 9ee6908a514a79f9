import { NOISE, UNASSIGNED } from '../methods/run';
import type { KnownLabels } from '../prepare/prepared';
import { agreement } from './agreement';
import type { Partition } from './partition';

// Runs on one table can use different rows of it, so they are compared by table row.

/** Labels given for the table rows `from`, for the rows `to`. A row that had none is `UNASSIGNED`. */
export function alignLabels(labels: Int32Array, from: Int32Array, to: Int32Array): Int32Array {
  const aligned = new Int32Array(to.length);
  for (let i = 0, at = 0; i < to.length; i++) {
    while (at < from.length && from[at] < to[i]) at++;
    aligned[i] = from[at] === to[i] ? labels[at] : UNASSIGNED;
  }
  return aligned;
}

/** The adjusted Rand index over the rows that `other` has assigned. Noise is a group on each side. */
export function ariBetween(one: Partition, other: Partition): { ari: number; rows: number } {
  const asKnown: KnownLabels = {
    column: '',
    levels: Array.from({ length: other.k + 1 }, () => ''),
    codes: other.labels.map((label) => (label === NOISE ? other.k : label)),
  };
  const { ari, rows } = agreement(one.labels, one.k, asKnown);
  return { ari, rows };
}
