import { NOISE } from '../methods/run';
import type { KnownLabels } from '../prepare/prepared';
import type { Agreement } from './agreement';

/** The most labels, and the most clusters, that are listed. */
const MOST_LISTED = 30;

export interface LabelLine {
  name: string;
  slot: number;
  /** The cluster matched to it, or -1. */
  cluster: number;
  known: number;
  before: number;
  after: number;
  /** Its rows in each of the listed clusters. */
  counts: number[];
}

export interface LabelSummary extends Pick<
  Agreement,
  'rows' | 'accuracy' | 'accuracyBefore' | 'ari' | 'nmi' | 'optimal'
> {
  lines: LabelLine[];
  clusters: number[];
  /** False when only the largest labels or clusters are listed. */
  complete: boolean;
}

/** A matched label takes its cluster's palette slot, and any other a slot that no cluster has. */
export function levelSlots(match: Int32Array, clusterSlots: number[], levels: number): number[] {
  const slots = Array.from({ length: levels }, () => -1);
  match.forEach((level, cluster) => {
    if (level >= 0) slots[level] = clusterSlots[cluster];
  });
  const used = new Set(clusterSlots);
  let free = 0;
  return slots.map((slot) => {
    if (slot >= 0) return slot;
    while (used.has(free)) free++;
    return free++;
  });
}

/** Places in the list, in their order. */
function largest(sizes: number[]): number[] {
  return [...sizes.keys()]
    .sort((a, b) => sizes[b] - sizes[a] || a - b)
    .slice(0, MOST_LISTED)
    .sort((a, b) => a - b);
}

/** As much of an agreement as a table on screen can hold. */
export function summarizeLabels(
  found: Agreement,
  known: KnownLabels,
  clusterSlots: number[],
): LabelSummary {
  const { rows, accuracy, accuracyBefore, ari, nmi, optimal, match, counts, confusion } = found;
  const slots = levelSlots(match, clusterSlots, known.levels.length);
  const lines = largest(confusion.levels.map((level) => counts.known[level]));
  const columns = largest(
    confusion.clusters.map((cluster, column) =>
      cluster === NOISE
        ? rows + 1
        : lines.reduce((sum, line) => sum + confusion.counts[line][column], 0),
    ),
  );
  return {
    rows,
    accuracy,
    accuracyBefore,
    ari,
    nmi,
    optimal,
    lines: lines.map((line) => {
      const level = confusion.levels[line];
      return {
        name: known.levels[level],
        slot: slots[level],
        cluster: match.indexOf(level),
        known: counts.known[level],
        before: counts.before[level],
        after: counts.after[level],
        counts: columns.map((column) => confusion.counts[line][column]),
      };
    }),
    clusters: columns.map((column) => confusion.clusters[column]),
    complete: Math.max(confusion.levels.length, confusion.clusters.length) <= MOST_LISTED,
  };
}
