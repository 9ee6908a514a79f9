// Float32 squared distances from eight rows at a time to the packed centres. Each lane is a row.
import { MANHATTAN, dims, metric, packed, panels, points, scores, stride, tile } from './layout';

/** Up to here a tile fits in registers, and differences cost no more than dot products. */
const NARROW = 4;

// @inline
export function byDotProduct(): bool {
  return dims > NARROW && metric !== MANHATTAN;
}

/** Stores the four columns of a 4 by 4 block, each at its own address. */
// @inline
export function storeTransposed(
  first: v128,
  second: v128,
  third: v128,
  fourth: v128,
  a: usize,
  b: usize,
  c: usize,
  d: usize,
): void {
  const lowFront = v128.shuffle<f32>(first, second, 0, 4, 1, 5);
  const lowBack = v128.shuffle<f32>(third, fourth, 0, 4, 1, 5);
  const highFront = v128.shuffle<f32>(first, second, 2, 6, 3, 7);
  const highBack = v128.shuffle<f32>(third, fourth, 2, 6, 3, 7);
  v128.store(a, v128.shuffle<f64>(lowFront, lowBack, 0, 2));
  v128.store(b, v128.shuffle<f64>(lowFront, lowBack, 1, 3));
  v128.store(c, v128.shuffle<f64>(highFront, highBack, 0, 2));
  v128.store(d, v128.shuffle<f64>(highFront, highBack, 1, 3));
}

/** Transposes the four rows whose numbers are at `list` into one half of the tile. */
// @inline
function gather(list: usize, target: usize): void {
  const bytes = stride;
  const a = points + <usize>load<i32>(list) * bytes;
  const b = points + <usize>load<i32>(list, 4) * bytes;
  const c = points + <usize>load<i32>(list, 8) * bytes;
  const d = points + <usize>load<i32>(list, 12) * bytes;
  let at: usize = 0;
  do {
    storeTransposed(
      v128.load(a + at),
      v128.load(b + at),
      v128.load(c + at),
      v128.load(d + at),
      target,
      target + 32,
      target + 64,
      target + 96,
    );
    target += 128;
    at += 16;
  } while (at < bytes);
}

// @inline
function squareOf(a: v128, b: v128): v128 {
  const gap = f32x4.sub(a, b);
  return f32x4.mul(gap, gap);
}

/** Inlined once per width, so that the unused dimensions compile away. */
// @inline
function scoreNarrow(count: i32, width: i32): void {
  const x = tile;
  const left0 = v128.load(x);
  const right0 = v128.load(x, 16);
  const left1 = v128.load(x, 32);
  const right1 = v128.load(x, 48);
  const left2 = v128.load(x, 64);
  const right2 = v128.load(x, 80);
  const left3 = v128.load(x, 96);
  const right3 = v128.load(x, 112);
  const end = scores + <usize>count * 32;
  for (let out = scores, center = packed; out < end; out += 32, center += <usize>(width + 1) * 4) {
    let value = v128.load_splat<f32>(center);
    let left = squareOf(left0, value);
    let right = squareOf(right0, value);
    if (width > 1) {
      value = v128.load_splat<f32>(center, 4);
      left = f32x4.add(left, squareOf(left1, value));
      right = f32x4.add(right, squareOf(right1, value));
    }
    if (width > 2) {
      value = v128.load_splat<f32>(center, 8);
      left = f32x4.add(left, squareOf(left2, value));
      right = f32x4.add(right, squareOf(right2, value));
    }
    if (width > 3) {
      value = v128.load_splat<f32>(center, 12);
      left = f32x4.add(left, squareOf(left3, value));
      right = f32x4.add(right, squareOf(right3, value));
    }
    v128.store(out, left);
    v128.store(out, right, 16);
  }
}

/** |x|² + |c|² - 2 x·c for one centre. `x` and `center` point at the squared lengths. */
// @inline
function storeFromDots(out: usize, x: usize, center: usize, left: v128, right: v128): void {
  const length = v128.load_splat<f32>(center);
  v128.store(out, f32x4.sub(f32x4.add(v128.load(x), length), f32x4.add(left, left)));
  v128.store(out, f32x4.sub(f32x4.add(v128.load(x, 16), length), f32x4.add(right, right)), 16);
}

/** Four centres at a time. Unrolling the inner loop would spill registers, and is slower. */
function scoreWide(count: i32): void {
  const first = tile;
  const lengths = first + <usize>dims * 32;
  const end = scores + <usize>count * 32;
  for (let out = scores, at = panels; out < end; out += 128, at += 16) {
    let leftA = f32x4.splat(0);
    let leftB = leftA;
    let leftC = leftA;
    let leftD = leftA;
    let rightA = leftA;
    let rightB = leftA;
    let rightC = leftA;
    let rightD = leftA;
    let x = first;
    do {
      const left = v128.load(x);
      const right = v128.load(x, 16);
      let value = v128.load_splat<f32>(at);
      leftA = f32x4.add(leftA, f32x4.mul(left, value));
      rightA = f32x4.add(rightA, f32x4.mul(right, value));
      value = v128.load_splat<f32>(at, 4);
      leftB = f32x4.add(leftB, f32x4.mul(left, value));
      rightB = f32x4.add(rightB, f32x4.mul(right, value));
      value = v128.load_splat<f32>(at, 8);
      leftC = f32x4.add(leftC, f32x4.mul(left, value));
      rightC = f32x4.add(rightC, f32x4.mul(right, value));
      value = v128.load_splat<f32>(at, 12);
      leftD = f32x4.add(leftD, f32x4.mul(left, value));
      rightD = f32x4.add(rightD, f32x4.mul(right, value));
      x += 32;
      at += 16;
    } while (x < lengths);
    storeFromDots(out, lengths, at, leftA, rightA);
    storeFromDots(out + 32, lengths, at + 4, leftB, rightB);
    storeFromDots(out + 64, lengths, at + 8, leftC, rightC);
    storeFromDots(out + 96, lengths, at + 12, leftD, rightD);
  }
}

/** Squared like the others, so that ranking and seeding need not know the metric. */
function scoreManhattan(count: i32): void {
  const lengths = tile + <usize>dims * 32;
  for (let c: usize = 0; c < <usize>count; c++) {
    let left = f32x4.splat(0);
    let right = left;
    for (let x = tile, at = packed + c * stride; x < lengths; x += 32, at += 4) {
      const value = v128.load_splat<f32>(at);
      left = f32x4.add(left, f32x4.abs(f32x4.sub(v128.load(x), value)));
      right = f32x4.add(right, f32x4.abs(f32x4.sub(v128.load(x, 16), value)));
    }
    v128.store(scores + c * 32, f32x4.mul(left, left));
    v128.store(scores + c * 32, f32x4.mul(right, right), 16);
  }
}

/** Fills `scores` for the eight rows whose numbers are at `list`. */
export function scoreTile(list: usize, count: i32): void {
  gather(list, tile);
  gather(list + 16, tile + 16);
  if (metric === MANHATTAN) scoreManhattan(count);
  else if (dims === 2) scoreNarrow(count, 2);
  else if (dims === 3) scoreNarrow(count, 3);
  else if (dims > NARROW) scoreWide(count);
  else if (dims === 4) scoreNarrow(count, 4);
  else scoreNarrow(count, 1);
}
