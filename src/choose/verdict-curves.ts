// What the classic curves can show where groups have no empty space between them.
import { max, maxIndex, minIndex } from 'd3-array';
import type { Traced } from './curves/trace';
import { scatterOf } from '../metrics/scores';
import type { Sweep } from './sweep-result';
import type { Grouping } from './verdict-groups';
import { isTail } from './verdict-tails';

/** An overlapping cluster with less than this part of an even share may be only a skewed tail. */
const LEAST_EVEN_SHARE = 1 / 3;
/** A tail has at most this share of its body's rows. */
const MOST_TAIL_SHARE = 0.6;
/** An ill-fitting reference box alone lifts the gap a little, most of all at a small k. */
const leastGapRise = (k: number): number => Math.max(0.1, 0.5 / k);

export function isBalanced({ flows, sampleSize }: Sweep, k: number): boolean {
  return Math.min(...flows[k - 1].sizes) >= (LEAST_EVEN_SHARE * sampleSize) / k;
}

export function gapBeatsOne({ gap, gapError }: Sweep, k: number): boolean {
  return gap[k - 1]! - gap[0]! >= Math.max(leastGapRise(k), 1.5 * gapError[k - 1]!);
}

/** Whether the clusters at `k` are more than slices of noise, or a skewed cloud and its tail. */
function beatsNoise({ curves, scored }: Traced, k: number): boolean {
  if (!isBalanced(curves, k)) return false;
  const scatter = scatterOf(scored.matrix, scored.partitions[k - 1]);
  const { sizes } = scatter;
  const [least, most] = [minIndex(sizes), maxIndex(sizes)];
  if (sizes[least] <= MOST_TAIL_SHARE * sizes[most] && isTail(scatter, least, most)) return false;
  return curves.gap[0] === null || gapBeatsOne(curves, k);
}

/**
 * The largest k that the criteria agree on, if it beats noise. If it `splits` groups that stand
 * apart, it also has to be a peak of the gap, which halving long clusters is not.
 */
export function agreedK(traced: Traced, groupings: Grouping[], splits: boolean): number | null {
  const { picks, gap, gapError, ks } = traced.curves;
  const votes = [picks.elbow, picks.silhouette, picks.calinskiHarabasz];
  if (!splits) votes.push(picks.gapMaximum);
  const needed = gap[0] === null ? 3 : 2;
  const holds = (k: number): boolean => {
    if (votes.filter((vote) => vote === k).length < needed || !beatsNoise(traced, k)) return false;
    // Curves that only climb all end at the top of the range, so there the groups must show as well.
    if (k > ks.length - 2 && groupings.every(({ sizes }) => sizes.length <= k / 2)) return false;
    if (gap[0] === null) return true;
    const [value, error] = [gap[k - 1]!, gapError[k - 1]!];
    // One cluster among many changes the gap little, so look back by a fifth.
    const earlier = k - Math.ceil(k / 5);
    if (value - gap[earlier - 1]! < 2 * error) return false;
    return !(splits && k < ks.length && gap[k]! > value + error);
  };
  // The other two criteria drift upwards together, so they only second a pick.
  return max([picks.elbow, picks.silhouette].filter((k) => k !== null).filter(holds)) ?? null;
}

/**
 * A k above `groups` that one criterion picks and that beats noise. A high one is no evidence, since
 * many small clusters tile any shape well.
 */
export function looseK(traced: Traced, groups: number): number | null {
  const { picks, gap, ks } = traced.curves;
  if (gap[0] === null) return null;
  const holds = (k: number | null): boolean =>
    k !== null && k > groups && k <= ks.length / 2 && beatsNoise(traced, k);
  return [picks.elbow, picks.silhouette].find(holds) ?? null;
}
