import { takeRows } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import { cover } from '../../spatial/cover';
import { type Estimate, rounded } from '../shared/lengths';
import { surveyRadii } from '../shared/radius-survey';
import { sampleOf } from '../../spatial/sample';
import type { Tree } from '../../spatial/tree';
import { Climb } from './climb';
import { mergeWindows } from './modes';

const SAMPLE = 1500;
const SHIFTS = 40;

async function modesAt(sample: Tree, bandwidth: number, pace: Pace): Promise<Float64Array> {
  // Every row has one of these seeds within reach, which grid seeds cannot promise on wide data.
  const { leaders } = await cover(sample, [], bandwidth, pace);
  const climb = new Climb(sample, takeRows(sample.space, leaders), bandwidth);
  for (let i = 0; i < SHIFTS && climb.moving.length > 0; i++) await climb.shift(pace);
  return (await mergeWindows(climb, bandwidth, pace)).centers;
}

/** The middle of the range of bandwidths that fits a sample best. */
export async function estimateBandwidth(tree: Tree, pace: Pace): Promise<Estimate> {
  const sample = (await sampleOf(tree, SAMPLE, pace)).tree;
  return surveyRadii(
    sample,
    (bandwidth, quiet) => modesAt(sample, bandwidth, quiet),
    (low, high) => rounded(Math.min(Math.sqrt(low * high), 2 * low)),
    pace,
  );
}
