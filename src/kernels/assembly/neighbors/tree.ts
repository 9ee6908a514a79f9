// The tree's layout in memory, and the distances from the query to its boxes and rows.

export const ROOT = 1;
/** Rows measured at once. A leaf's last tile reads past its rows, and those lanes are masked. */
const TILE = 8;
export const distances = memory.data(64 * 8, 16);

export let dims = 0;
let manhattan = false;
/** Four int32 per node: first slot, rows, rows not yet taken, first child (0 for a leaf). */
export let nodes: usize = 0;
/** Siblings 2i and 2i + 1 share a box record. Per dimension: both lows, then both highs. */
let boxes: usize = 0;
let sums: usize = 0;
/** Each leaf's rows, dimension after dimension. */
let points: usize = 0;
export let ids: usize = 0;
export let query: usize = 0;
export let output: usize = 0;

export let limit: f64 = 0;

export function setLimit(value: f64): void {
  limit = value;
}

export function attach(
  dimsCount: i32,
  isManhattan: bool,
  nodesAt: usize,
  boxesAt: usize,
  sumsAt: usize,
  pointsAt: usize,
  idsAt: usize,
  queryAt: usize,
  outputAt: usize,
): void {
  dims = dimsCount;
  manhattan = isManhattan;
  nodes = nodesAt;
  boxes = boxesAt;
  sums = sumsAt;
  points = pointsAt;
  ids = idsAt;
  query = queryAt;
  output = outputAt;
}

export function startOf(node: i32): i32 {
  return load<i32>(nodes + (node << 4));
}

export function sizeOf(node: i32): i32 {
  return load<i32>(nodes + (node << 4), 4);
}

export function leftIn(node: i32): i32 {
  return load<i32>(nodes + (node << 4), 8);
}

export function childOf(node: i32): i32 {
  return load<i32>(nodes + (node << 4), 12);
}

export function boxOf(node: i32): usize {
  return boxes + (((node >> 1) * dims) << 5) + ((node & 1) << 3);
}

export function sumOf(node: i32): usize {
  return sums + ((node * dims) << 3);
}

export function pointsOf(leaf: i32): usize {
  return points + ((startOf(leaf) * dims) << 3);
}

function reduce(gap: v128, plain: bool): v128 {
  return plain ? f64x2.abs(gap) : f64x2.mul(gap, gap);
}

/** Shrinks a node's box to the rows left in it. An empty box is infinitely far from everything. */
export function fitBox(node: i32): void {
  const child = childOf(node);
  const rows = leftIn(node);
  const stride = sizeOf(node) << 3;
  for (let j = 0, column = pointsOf(node); j < dims; j++, column += stride) {
    let low = f64x2.splat(Infinity);
    let high = f64x2.splat(-Infinity);
    if (child) {
      const box = boxOf(child) + (j << 5);
      low = f64x2.pmin(v128.load64_splat(box), v128.load64_splat(box, 8));
      high = f64x2.pmax(v128.load64_splat(box, 16), v128.load64_splat(box, 24));
    } else {
      for (let i = 0; i < rows; i++) {
        const value = v128.load64_splat(column + (i << 3));
        low = f64x2.pmin(low, value);
        high = f64x2.pmax(high, value);
      }
    }
    store<f64>(boxOf(node) + (j << 5), f64x2.extract_lane(low, 0));
    store<f64>(boxOf(node) + (j << 5), f64x2.extract_lane(high, 0), 16);
  }
}

/** Puts back a node's taken rows, and works out its box and sum. Call it on children first. */
export function summarize(node: i32): void {
  const child = childOf(node);
  const size = sizeOf(node);
  store<i32>(nodes + (node << 4), size, 8);
  fitBox(node);
  for (let j = 0, column = pointsOf(node); j < dims; j++, column += size << 3) {
    let sum: f64 = 0;
    if (child) sum = load<f64>(sumOf(child) + (j << 3)) + load<f64>(sumOf(child + 1) + (j << 3));
    else for (let i = 0; i < size; i++) sum += load<f64>(column + (i << 3));
    store<f64>(sumOf(node) + (j << 3), sum);
  }
}

/** From the query to the nearest point, or the furthest corner, of two siblings' boxes. */
export function boxDistances(child: i32, furthest: bool): v128 {
  const zero = f64x2.splat(0);
  const plain = manhattan;
  const end = query + (dims << 3);
  let total = zero;
  for (let at = query, box = boxOf(child); at < end; at += 8, box += 32) {
    const value = v128.load64_splat(at);
    const below = f64x2.sub(v128.load(box), value);
    const above = f64x2.sub(value, v128.load(box, 16));
    const gap = furthest ? f64x2.pmin(below, above) : f64x2.pmax(f64x2.pmax(below, above), zero);
    total = f64x2.add(total, reduce(gap, plain));
  }
  return total;
}

/** A bit for each of two distances that is within the limit. */
export function within(pair: v128): i32 {
  return i64x2.bitmask(f64x2.le(pair, f64x2.splat(limit)));
}

/** Inlined once per metric, which takes the choice out of the inner loop. */
function scanWith(leaf: i32, plain: bool): u64 {
  const rows = leftIn(leaf);
  const stride = sizeOf(leaf) << 3;
  const first = pointsOf(leaf);
  const end = query + (dims << 3);
  let hits: u64 = 0;
  for (let i = 0; i < rows; i += TILE) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let column = first + (i << 3);
    let at = query;
    // On wide data, most tiles are past the limit long before their last dimension.
    do {
      for (const stop = min(end, at + 16 * 8); at < stop; at += 8, column += stride) {
        const value = v128.load64_splat(at);
        a = f64x2.add(a, reduce(f64x2.sub(v128.load(column), value), plain));
        b = f64x2.add(b, reduce(f64x2.sub(v128.load(column, 16), value), plain));
        c = f64x2.add(c, reduce(f64x2.sub(v128.load(column, 32), value), plain));
        d = f64x2.add(d, reduce(f64x2.sub(v128.load(column, 48), value), plain));
      }
    } while (at < end && within(f64x2.pmin(f64x2.pmin(a, b), f64x2.pmin(c, d))));
    const tile = within(a) | (within(b) << 2) | (within(c) << 4) | (within(d) << 6);
    hits |= u64(tile) << i;
    const kept = distances + (i << 3);
    v128.store(kept, a);
    v128.store(kept, b, 16);
    v128.store(kept, c, 32);
    v128.store(kept, d, 48);
  }
  return hits & (u64.MAX_VALUE >> (64 - rows));
}

/** A bit for each of a leaf's rows (1 to 64) within the limit. Their distances are kept. */
export function scan(leaf: i32): u64 {
  return manhattan ? inline.always(scanWith(leaf, true)) : inline.always(scanWith(leaf, false));
}

export function nearerSide(gaps: v128): i32 {
  return i32(f64x2.extract_lane(gaps, 1) < f64x2.extract_lane(gaps, 0));
}
