// UMAP's gradient descent. A row's position is one vector, whose unused lanes stay at zero.

/** Closeness in the picture is 1 / (1 + A d^(2B)): the fit for a minimum distance of 0.1. */
const A: f32 = 1.577;
const B: f32 = 0.895;
const LONGEST_STEP: f32 = 4;
const EDGE_BYTES = 16;

let state: u64 = 0;

export function seed(value: u32): void {
  // The state must never be zero.
  state = ((<u64>value) << 32) | 0x1e3779b9;
}

/** A times the B-th power, to a few percent: a float's bits are nearly its logarithm. */
function scaledPower(squared: v128): v128 {
  const logarithm = f32x4.mul(f32x4.convert_i32x4_s(squared), f32x4.splat(B));
  const shifted = f32x4.add(logarithm, f32x4.splat((1 - B) * <f32>0x3f7a0000));
  return f32x4.mul(i32x4.trunc_sat_f32x4_s(shifted), f32x4.splat(A));
}

/** Lane i is the squared length of the i-th vector. */
function squaredLengths(a: v128, b: v128, c: v128, d: v128): v128 {
  const front = inline.always(addPairs(f32x4.mul(a, a), f32x4.mul(b, b)));
  const back = inline.always(addPairs(f32x4.mul(c, c), f32x4.mul(d, d)));
  return inline.always(addPairs(front, back));
}

function addPairs(a: v128, b: v128): v128 {
  return f32x4.add(v128.shuffle<f32>(a, b, 0, 2, 4, 6), v128.shuffle<f32>(a, b, 1, 3, 5, 7));
}

/** Limits a force, given per unit of distance, so that its step is no longer than the longest. */
function limited(force: v128, squared: v128): v128 {
  return f32x4.pmin(force, f32x4.div(f32x4.splat(LONGEST_STEP), f32x4.sqrt(squared)));
}

/** One of `rows` positions, from the low 16 bits of `bits`. */
function drawn(positions: usize, rows: u32, bits: u64): v128 {
  return v128.load(positions + ((((<u32>bits) & 0xffff) * rows) >> 16) * 16);
}

/**
 * Lists the edges that act in this epoch. An edge is its two rows, its weight up to 1, and a credit
 * that gains the weight in each epoch and pays 1 to act.
 */
export function listDue(edges: usize, count: i32, due: usize): i32 {
  let next = due;
  for (let edge = edges; edge < edges + count * EDGE_BYTES; edge += EDGE_BYTES) {
    const credit = load<f32>(edge, 12) + load<f32>(edge, 8);
    const acts = <i32>(credit >= 1);
    store<f32>(edge, credit - <f32>acts, 12);
    store<i64>(next, load<i64>(edge));
    next += acts * 8;
  }
  return <i32>(next - due) / 8;
}

/** Pulls the rows of each edge together, and pushes its first row from four random rows. */
export function descend(
  positions: usize,
  rows: u32,
  due: usize,
  count: i32,
  rate: f32,
  repulsion: f32,
): void {
  const one = f32x4.splat(1);
  const tiny = f32x4.splat(0.001);
  const pullRate = f32x4.splat(rate);
  const pushRate = f32x4.splat(rate * repulsion);
  const twoB = f32x4.splat(2 * B);
  let bits = state;
  for (let edge = due; edge < due + count * 8; edge += 8) {
    const headAt = positions + load<u32>(edge) * 16;
    const tailAt = positions + load<u32>(edge, 4) * 16;
    const head = v128.load(headAt);
    const tail = v128.load(tailAt);

    const along = f32x4.sub(tail, head);
    const length = f32x4.add(inline.always(squaredLengths(along, along, along, along)), tiny);
    const power = inline.always(scaledPower(length));
    const pull = f32x4.div(f32x4.mul(twoB, power), f32x4.mul(length, f32x4.add(power, one)));
    const closer = f32x4.mul(along, f32x4.mul(pull, pullRate));

    // Marsaglia's xorshift generator.
    bits ^= bits << 13;
    bits ^= bits >> 7;
    bits ^= bits << 17;
    const a = f32x4.sub(head, inline.always(drawn(positions, rows, bits)));
    const b = f32x4.sub(head, inline.always(drawn(positions, rows, bits >> 16)));
    const c = f32x4.sub(head, inline.always(drawn(positions, rows, bits >> 32)));
    const d = f32x4.sub(head, inline.always(drawn(positions, rows, bits >> 48)));
    const squared = f32x4.add(inline.always(squaredLengths(a, b, c, d)), tiny);
    const falloff = f32x4.mul(squared, f32x4.add(inline.always(scaledPower(squared)), one));
    const push = f32x4.mul(inline.always(limited(f32x4.div(twoB, falloff), squared)), pushRate);
    const away = f32x4.add(
      f32x4.add(
        f32x4.mul(a, v128.shuffle<f32>(push, push, 0, 0, 0, 0)),
        f32x4.mul(b, v128.shuffle<f32>(push, push, 1, 1, 1, 1)),
      ),
      f32x4.add(
        f32x4.mul(c, v128.shuffle<f32>(push, push, 2, 2, 2, 2)),
        f32x4.mul(d, v128.shuffle<f32>(push, push, 3, 3, 3, 3)),
      ),
    );

    v128.store(tailAt, f32x4.sub(tail, closer));
    v128.store(headAt, f32x4.add(head, f32x4.add(closer, away)));
  }
  state = bits;
}
