import type { Curve, Picks, Sweep } from '../sweep-result';

/** SSE has to fall this many times more steeply before an elbow than after it. */
const LEAST_BEND = 1.4;
const STEPS_AFTER_ELBOW = 3;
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

/** Whether SSE is 0 at `k`, but for rounding. */
export function isExhausted(sse: number[], k: number): boolean {
  return sse[k - 1] <= sse[0] * 1e-12;
}

/**
 * The sharpest bend on logarithmic axes. There, data with no clusters gives a straight line, where
 * on plain axes its curve bends too.
 */
function elbow(sse: number[], dims: number): number | null {
  const exhausted = sse.findIndex((_value, i) => isExhausted(sse, i + 1));
  if (exhausted >= 0) return exhausted > 0 ? exhausted + 1 : null;
  const slope = (from: number, to: number): number =>
    Math.log(sse[from - 1] / sse[to - 1]) / Math.log(to / from);
  const bends = sse.map((_value, i) => {
    const k = i + 1;
    if (k === 1 || k === sse.length) return null;
    const after = slope(k, Math.min(sse.length, k + STEPS_AFTER_ELBOW));
    // Neither a wobble in the curve, nor a k that merely tiles evenly spread rows well.
    const smooth = Math.min(sse[i - 1] * (i / k) ** after, sse[0] * k ** (-2 / dims));
    return after > 0 && sse[i] <= MOST_OF_SMOOTH * smooth ? slope(k - 1, k) / after : null;
  });
  const k = highest(bends);
  return k !== null && bends[k - 1]! >= LEAST_BEND ? k : null;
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
    elbow: isComplete(sse) ? elbow(sse, dims) : null,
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
