import { isZero, plainCost } from './exact';
import {
  COSINE,
  MANHATTAN,
  centers,
  dims,
  drifts,
  erosion,
  incoming,
  metric,
  packed,
  panels,
  stride,
  tile,
} from './layout';
import { scale, shrinkPoint } from './rows';
import { extendTally } from './tally';
import { byDotProduct } from './tile';

const ROUNDING: f32 = f32.EPSILON / 2;
/** Covers products that are too small for float32. */
const UNDERFLOW: f32 = 1e-30;
/** A centre with a greater squared length could overflow a score. */
const LONGEST: f32 = 1e32;
/** An error so large that every row is decided in float64. */
const NO_TRUST: f32 = 1e37;
/** `errorPerLength` for a score that is summed from differences. */
export const DIFFERENCE_ERROR: f32 = ROUNDING / 32;
const MOST_TAGGED = 1 << 16;

export let count = 0;
/** The low bits of a score, which are replaced by its centre's number. */
export let tagMask = 0;
/** A score s of a row x is within `errorFloor + errorPerLength * |x|² + errorShare * s` of the truth. */
export let errorFloor: f32 = 0;
export let errorPerLength: f32 = 0;
export let errorShare: f32 = 0;

/** The part of the error that depends on the row, for four lanes of the tile. */
// @inline
export function errorsOf(firstLane: usize): v128 {
  const lengths = v128.load(tile + <usize>dims * 32 + firstLane * 4);
  return f32x4.add(f32x4.mul(lengths, f32x4.splat(errorPerLength)), f32x4.splat(errorFloor));
}

/** The least that the true squared distances can be. */
// @inline
export function atLeast(scores: v128, errors: v128): v128 {
  const reduced = i32x4.max_s(f32x4.sub(scores, errors), i32x4.splat(0));
  return f32x4.mul(reduced, f32x4.splat(1 - errorShare));
}

/** The last panel is filled up with copies of the last centre, whose scores are ignored. */
function makePanels(total: i32): void {
  for (let c = 0; c < ((total + 3) & ~3); c++) {
    const source = packed + <usize>min(c, total - 1) * stride;
    const target = panels + <usize>(c & ~3) * stride + <usize>(c & 3) * 4;
    for (let at: usize = 0; at < stride; at += 4)
      store<f32>(target + at * 4, load<f32>(source + at));
  }
}

/** Makes float32 points of the incoming centres. False if scores against them mean nothing. */
export function packCenters(total: i32): bool {
  let trusted = true;
  for (let c: usize = 0; c < <usize>total; c++) {
    const center = incoming + c * <usize>dims * 8;
    const point = packed + c * stride;
    shrinkPoint(center, point);
    if (!(load<f32>(point + stride - 4) < LONGEST)) {
      memory.fill(point, 0, stride);
      trusted = false;
    }
    if (metric === COSINE && isZero(center)) trusted = false;
  }
  if (byDotProduct()) makePanels(total);
  return trusted;
}

/** The bounds are derived in docs/kmeans.md. */
function boundErrors(trusted: bool): void {
  const width = <f32>dims;
  tagMask = count > 1 ? -1 >>> clz(count - 1) : 0;
  errorFloor = trusted && count <= MOST_TAGGED ? UNDERFLOW : NO_TRUST;
  errorPerLength = byDotProduct() ? (3.1 * width + 64) * ROUNDING : DIFFERENCE_ERROR;
  const summing: f32 = (4 * width + 640) * ROUNDING;
  errorShare = min<f32>(0.5, summing + <f32>(tagMask + 1) * 4 * ROUNDING);
}

/** A row's slack shrinks by at most its own centre's shift plus the largest shift of another. */
function findErosion(): void {
  let largest: f32 = 0;
  let runnerUp: f32 = 0;
  for (let c: usize = 0; c < <usize>count; c++) {
    const at = c * <usize>dims * 8;
    const cost = plainCost(centers + at, incoming + at);
    const shift = <f32>((metric === MANHATTAN ? cost : sqrt(cost)) * scale * 1.000001);
    store<f32>(erosion + c * 4, shift);
    if (shift > 0) store<f32>(drifts + c * 4, (load<f32>(drifts + c * 4) + shift) * 1.0000002);
    runnerUp = max(runnerUp, min(largest, shift));
    largest = max(largest, shift);
  }
  for (let c: usize = 0; c < <usize>count; c++) {
    const shift = load<f32>(erosion + c * 4);
    store<f32>(erosion + c * 4, shift + (shift === largest ? runnerUp : largest));
  }
}

/** Adopts the incoming centres. True if the rows' slacks carry over, less `erosion`. */
export function moveCenters(total: i32): bool {
  const trusted = packCenters(total);
  const carried = trusted && errorFloor === UNDERFLOW && total === count;
  if (carried) findErosion();
  else memory.fill(drifts, 0, <usize>(total + 3) * 4);
  count = total;
  memory.copy(centers, incoming, <usize>total * <usize>dims * 8);
  boundErrors(trusted);
  extendTally(total);
  return carried;
}

export function dropCenters(): void {
  count = 0;
}
