import { takeRows } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { Problem } from '../../core/problem';
import { cover } from '../../spatial/cover';
import { type Estimate, requirePositive, rounded } from '../shared/lengths';
import { surveyRadii } from '../shared/radius-survey';
import { rankedDistances, sampleOf } from '../../spatial/sample';
import type { Tree } from '../../spatial/tree';
import type { FitSettings } from '../settings';

const SAMPLE = 2000;
/** T1 over T2, where either is left to us. */
const LOOSENESS = 1.5;

export interface Thresholds {
  t1: number;
  t2: number;
}

/** Rows that are tried first as centres. A canopy that opens mid-blob can cover all of it. */
export interface Candidates {
  sample: Tree;
  /** Rows of the sample, densest first. */
  order: Int32Array;
  /** The same, as rows of the data. */
  rows: Int32Array;
}

export async function candidatesOf(tree: Tree, pace: Pace): Promise<Candidates> {
  const { rows, tree: sample } = await sampleOf(tree, SAMPLE, pace);
  const order = rows.map((_, i) => i);
  const reach = await rankedDistances(sample, order, Math.ceil(Math.sqrt(rows.length)), pace);
  order.sort((a, b) => reach[a] - reach[b] || a - b);
  return { sample, order, rows: order.map((i) => rows[i]) };
}

/** Near the top of the range that fits best, so that few outlying rows are left to open canopies. */
export function estimateT2({ sample, order }: Candidates, pace: Pace): Promise<Estimate> {
  return surveyRadii(
    sample,
    async (t2, quiet) =>
      takeRows(sample.space, (await cover(sample, order, t2, quiet)).leaders).values,
    (low, high) => rounded(Math.min(high, 1.6 * low)),
    pace,
  );
}

export function thresholdsFrom(t2: number): Thresholds {
  return { t1: rounded(t2 * LOOSENESS), t2 };
}

/** The user's thresholds, with a missing one derived from the other. Null if both are missing. */
export function givenThresholds({ t1, t2 }: FitSettings): Thresholds | null {
  requirePositive('T1', t1);
  requirePositive('T2', t2);
  if (t1 === null) return t2 === null ? null : thresholdsFrom(t2);
  if (t2 !== null && t2 >= t1) throw new Problem('canopy.order', { t1, t2 });
  return { t1, t2: t2 ?? rounded(t1 / LOOSENESS) };
}
