import { MANHATTAN, dims, metric, origin, points, stride, values } from './layout';
import { openTally } from './tally';

/** The extremes of the values last noted, ignoring sign and zeros. */
export let greatest: f64 = 0;
export let least: f64 = 0;
/** The power of two that takes a float64 length to a float32 one. */
export let scale: f64 = 1;

export function noteMagnitudes(from: i32, to: i32): void {
  const rowBytes = <usize>dims * 8;
  const last = values + <usize>to * rowBytes - 8;
  const zero = f64x2.splat(0);
  const infinity = f64x2.splat(Infinity);
  let high = v128.load_splat<f64>(last);
  high = f64x2.abs(high);
  let low = v128.or(high, v128.and(f64x2.eq(high, zero), infinity));
  for (let at = values + <usize>from * rowBytes; at < last; at += 16) {
    const size = f64x2.abs(v128.load(at));
    high = f64x2.pmax(high, size);
    low = f64x2.pmin(low, v128.or(size, v128.and(f64x2.eq(size, zero), infinity)));
  }
  greatest = max(f64x2.extract_lane(high, 0), f64x2.extract_lane(high, 1));
  least = min(f64x2.extract_lane(low, 0), f64x2.extract_lane(low, 1));
}

/** Every value is below `ceiling`, a power of two. See `openTally` for the rest. */
export function prepare(ceiling: f64, limbs: i32, limbBits: i32, capacity: i32): void {
  // Far from both ends of float32's range, so that squares neither overflow nor vanish.
  scale = <f64>(1 << 30) / ceiling;
  openTally(ceiling, limbs, limbBits, capacity);
}

/** Writes a float32 point, and returns its squared length before rescaling. */
// @inline
export function shrinkPoint(source: usize, target: usize): f64 {
  const count = <usize>dims;
  const middle = origin;
  const factor = scale;
  const factors = f64x2.splat(factor);
  const absolute = metric === MANHATTAN;
  let sums = f64x2.splat(0);
  let j: usize = 0;
  for (; j + 1 < count; j += 2) {
    const pair = f64x2.sub(v128.load(source + j * 8), v128.load(middle + j * 8));
    sums = f64x2.add(sums, absolute ? f64x2.abs(pair) : f64x2.mul(pair, pair));
    v128.store_lane<u64>(target + j * 4, f32x4.demote_f64x2_zero(f64x2.mul(pair, factors)), 0);
  }
  let sum = f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1);
  if (j < count) {
    const single = load<f64>(source + j * 8) - load<f64>(middle + j * 8);
    sum += absolute ? abs(single) : single * single;
    store<f32>(target + j * 4, <f32>(single * factor));
  }
  if (absolute) sum *= sum;
  store<f32>(target + count * 4, <f32>(sum * factor * factor));
  return sum;
}

/** Makes the rows' float32 points, and returns their summed squared distance from the origin. */
export function shrink(from: i32, to: i32): f64 {
  const rowBytes = <usize>dims * 8;
  let sum: f64 = 0;
  for (let row = <usize>from; row < <usize>to; row++) {
    sum += shrinkPoint(values + row * rowBytes, points + row * stride);
  }
  return sum;
}
