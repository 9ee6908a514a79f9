import { greatest, max, range } from 'd3-array';
import { isExhausted, slopeAfter, slopeOf, STEPS_AFTER } from '../bends';
import type { Curve, Picks, Sweep } from '../sweep-result';

/** SSE has to fall this many times more steeply before an elbow than after it. */
const LEAST_BEND = 1.4;
/** An elbow's SSE is at most this share of what a smooth curve would have there. */
const MOST_OF_SMOOTH = 0.92;

/** The k with the highest value, the smallest on a tie. Curves start at k = 1. */
function highest(curve: Curve): number | null {
  let best: number | null = null;
  for (const [i, value] of curve.entries()) {
    if (value !== null && (best === null || value > curve[best]!)) best = i;
  }
  return best === null ? null : best + 1;
}

/**
 * The curve has an elbow if it bends on logarithmic axes, where data with no clusters gives a
 * straight line. It is marked where the eye sees it: where a large fall gives way to small ones.
 */
export function elbowOf(sse: number[], dims: number): number | null {
  const exhausted = sse.findIndex((_value, i) => isExhausted(sse, i + 1));
  if (exhausted >= 0) return exhausted > 0 ? exhausted + 1 : null;
  // Neither a wobble in the curve, nor a k that merely tiles evenly spread rows well.
  const dips = range(2, sse.length).filter((k) => {
    const trend = sse[k - 2] * ((k - 1) / k) ** slopeAfter(sse, k);
    const smooth = Math.min(trend, sse[0] * k ** (-2 / dims));
    return slopeAfter(sse, k) > 0 && sse[k - 1] <= MOST_OF_SMOOTH * smooth;
  });
  if (!dips.some((k) => slopeOf(sse, k - 1, k) >= LEAST_BEND * slopeAfter(sse, k))) return null;
  const fallTo = (k: number): number => sse[k - 2] - sse[k - 1];
  const next = (k: number): number[] => range(k + 1, Math.min(sse.length, k + STEPS_AFTER) + 1);
  return greatest(dips, (k) => fallTo(k) / max(next(k), fallTo)!)!;
}

/** The first k whose gap is no lower than the next one's, less that one's allowance. */
function firstToHold(gap: number[], allowance: (i: number) => number): number | null {
  const i = gap.findIndex(
    (value, i) => i + 1 < gap.length && value >= gap[i + 1] - allowance(i + 1),
  );
  return i < 0 ? null : i + 1;
}

const isComplete = (curve: Curve): curve is number[] => curve.every((value) => value !== null);

export function picksOf(curves: Pick<Sweep, CurveName>, dims: number): Picks {
  const { sse, gap, gapError } = curves;
  return {
    elbow: isComplete(sse) ? elbowOf(sse, dims) : null,
    gap: isComplete(gap) ? firstToHold(gap, (i) => gapError[i]!) : null,
    gapFirstPeak: isComplete(gap) ? firstToHold(gap, () => 0) : null,
    gapMaximum: highest(gap),
    silhouette: highest(curves.silhouette),
    calinskiHarabasz: highest(curves.calinskiHarabasz),
    daviesBouldin: highest(curves.daviesBouldin.map((value) => value && -value)),
  };
}

export type CurveName =
  'sse' | 'gap' | 'gapError' | 'silhouette' | 'calinskiHarabasz' | 'daviesBouldin';
