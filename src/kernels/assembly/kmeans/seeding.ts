// A row's weight is its squared distance from the nearest seed so far. One slot holds the weights
// in force; the slots after it, wrapping round, hold what each candidate would make of them.
import { SEED_SLOTS, TILE, columnBytes, rows, scores, seedWeights, totals } from './layout';
import { scoreTile } from './tile';

const list = memory.data(TILE * 4, 16);

// @inline
function weightsOf(slot: i32): usize {
  return seedWeights + <usize>(slot & (SEED_SLOTS - 1)) * columnBytes;
}

/** Fills slot 0: no row has a seed near it, and the padding after the last row weighs nothing. */
export function startSeeding(): void {
  memory.fill(seedWeights, 0x7f, <usize>rows * 4);
  memory.fill(seedWeights + <usize>rows * 4, 0, columnBytes - <usize>rows * 4);
}

/** Tries each packed centre as the next seed, and puts the weight that it leaves in `totals`. */
export function trySeeds(from: i32, to: i32, slot: i32, candidates: i32): void {
  const zero = i32x4.splat(0);
  const lastRow = i32x4.splat(rows - 1);
  const current = weightsOf(slot);
  for (let row = from; row < to; row += TILE) {
    v128.store(list, i32x4.min_s(i32x4.add(i32x4.splat(row), i32x4(0, 1, 2, 3)), lastRow));
    v128.store(list, i32x4.min_s(i32x4.add(i32x4.splat(row), i32x4(4, 5, 6, 7)), lastRow), 16);
    scoreTile(list, candidates);
    const at = <usize>row * 4;
    const left = v128.load(current + at);
    const right = v128.load(current + at, 16);
    for (let c = 0, score = scores; c < candidates; c++, score += 32) {
      const out = weightsOf(slot + 1 + c) + at;
      v128.store(out, i32x4.min_s(left, i32x4.max_s(v128.load(score), zero)));
      v128.store(out, i32x4.min_s(right, i32x4.max_s(v128.load(score, 16), zero)), 16);
    }
  }
  for (let c = 0; c < candidates; c++) {
    const weights = weightsOf(slot + 1 + c);
    let left = zero;
    let right = zero;
    for (let at = weights + <usize>from * 4; at < weights + <usize>to * 4; at += 32) {
      left = f32x4.add(left, v128.load(at));
      right = f32x4.add(right, v128.load(at, 16));
    }
    const sums = f32x4.add(left, right);
    const front = <f64>f32x4.extract_lane(sums, 0) + <f64>f32x4.extract_lane(sums, 1);
    const back = <f64>f32x4.extract_lane(sums, 2) + <f64>f32x4.extract_lane(sums, 3);
    store<f64>(totals + <usize>c * 8, front + back);
  }
}

/** The row at which the running total of weights passes `target`, or the last with any weight. */
export function rowAtWeight(from: i32, to: i32, slot: i32, target: f64): i32 {
  const weights = weightsOf(slot);
  let found = from;
  for (let row = from; row < to && target >= 0; row++) {
    const weight = load<f32>(weights + <usize>row * 4);
    if (weight > 0) found = row;
    target -= weight;
  }
  return found;
}

/** The first row of the greatest weight, which is left in `totals`. */
export function heaviestRow(slot: i32): i32 {
  const weights = weightsOf(slot);
  let found = 0;
  let most: f32 = 0;
  for (let row = 0; row < rows; row++) {
    const weight = load<f32>(weights + <usize>row * 4);
    if (weight > most) {
      most = weight;
      found = row;
    }
  }
  store<f64>(totals, most);
  return found;
}
