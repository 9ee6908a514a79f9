export const STEPS_AFTER = 3;
/** From one k to the next, SSE wobbles by about this share of itself over the root of the rows. */
const WOBBLE = 0.2;

/** Whether SSE is 0 at `k`, but for rounding. Curves start at k = 1. */
export function isExhausted(sse: number[], k: number): boolean {
  return sse[k - 1] <= sse[0] * 1e-12;
}

/** How steeply SSE falls on logarithmic axes, where rows with no clusters give a straight line. */
export function slopeOf(sse: number[], from: number, to: number): number {
  return Math.log(sse[from - 1] / sse[to - 1]) / Math.log(to / from);
}

/** The slope over the next few values of k, which smooths out the wobble of a single fit. */
export function slopeAfter(sse: number[], k: number): number {
  return slopeOf(sse, k, Math.min(sse.length, k + STEPS_AFTER));
}

/**
 * How many times more steeply the SSE of `rows` rows falls just before `k` than after it, or than
 * it might by chance. It is 0 where that is unknown.
 */
export function bendAt(sse: number[], k: number, rows: number): number {
  if (k < 2 || isExhausted(sse, k - 1)) return 0;
  if (isExhausted(sse, k)) return Infinity;
  const byChance = WOBBLE / Math.sqrt(rows) / Math.log(k / (k - 1));
  return slopeOf(sse, k - 1, k) / (Math.max(0, slopeAfter(sse, k)) + byChance) || 0;
}
