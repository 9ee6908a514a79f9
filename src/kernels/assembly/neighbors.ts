// Searches of a k-d tree whose shape the caller has laid out in memory.
//
// Everything is float64, and each lane adds up its dimensions in order. Rounding is monotonic, so
// a box's bound never crosses the distance of a row inside it and no decision needs a tolerance.
// Distances are "reduced": squared for Euclidean, plain for Manhattan.

const ROOT = 1;
/** Rows measured at once. A leaf's last tile reads past its rows, and those lanes are masked. */
const TILE = 8;
const distances = memory.data(64 * 8, 16);

let dims = 0;
let manhattan = false;
/** Four int32 per node: first slot, rows, rows not yet taken, first child (0 for a leaf). */
let nodes: usize = 0;
/** Siblings 2i and 2i + 1 share a box record. Per dimension: both lows, then both highs. */
let boxes: usize = 0;
let sums: usize = 0;
/** Each leaf's rows, dimension after dimension. */
let points: usize = 0;
let ids: usize = 0;
let query: usize = 0;
let output: usize = 0;

let limit: f64 = 0;
let found = 0;
let wanted = 0;

export function firstFreeByte(): usize {
  return __heap_base;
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

function startOf(node: i32): i32 {
  return load<i32>(nodes + (node << 4));
}

function sizeOf(node: i32): i32 {
  return load<i32>(nodes + (node << 4), 4);
}

function leftIn(node: i32): i32 {
  return load<i32>(nodes + (node << 4), 8);
}

function childOf(node: i32): i32 {
  return load<i32>(nodes + (node << 4), 12);
}

function boxOf(node: i32): usize {
  return boxes + (((node >> 1) * dims) << 5) + ((node & 1) << 3);
}

function sumOf(node: i32): usize {
  return sums + ((node * dims) << 3);
}

function pointsOf(leaf: i32): usize {
  return points + ((startOf(leaf) * dims) << 3);
}

function reduce(gap: v128, plain: bool): v128 {
  return plain ? f64x2.abs(gap) : f64x2.mul(gap, gap);
}

/** Shrinks a node's box to the rows left in it. An empty box is infinitely far from everything. */
function fitBox(node: i32): void {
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
function boxDistances(child: i32, furthest: bool): v128 {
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
function within(pair: v128): i32 {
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
function scan(leaf: i32): u64 {
  return manhattan ? inline.always(scanWith(leaf, true)) : inline.always(scanWith(leaf, false));
}

function nearerSide(gaps: v128): i32 {
  return i32(f64x2.extract_lane(gaps, 1) < f64x2.extract_lane(gaps, 0));
}

function countUnder(node: i32): void {
  const child = childOf(node);
  if (!child) {
    found += i32(popcnt(scan(node)));
    return;
  }
  const gaps = inline.always(boxDistances(child, false));
  const reached = within(gaps);
  if (!reached) return;
  const side = nearerSide(gaps);
  countUnder(child + side);
  if (reached === 3 && found < wanted) countUnder(child + 1 - side);
}

/** Whether at least `rows` rows are within `reach`. It stops as soon as it has seen enough. */
export function hasAtLeast(reach: f64, rows: i32): bool {
  limit = reach;
  wanted = rows;
  found = 0;
  countUnder(ROOT);
  return found >= rows;
}

function addToOutput(from: usize, stride: i32): void {
  for (let at = output, end = output + (dims << 3); at < end; at += 8, from += stride) {
    store<f64>(at, load<f64>(at) + load<f64>(from));
  }
}

function sumUnder(node: i32): void {
  const child = childOf(node);
  if (!child) {
    for (let hits = scan(node); hits; hits &= hits - 1, found++) {
      addToOutput(pointsOf(node) + (i32(ctz(hits)) << 3), sizeOf(node) << 3);
    }
    return;
  }
  const reached = within(inline.always(boxDistances(child, false)));
  const enclosed = within(inline.always(boxDistances(child, true)));
  for (let side = 0; side < 2; side++) {
    if (enclosed & (1 << side)) {
      found += sizeOf(child + side);
      addToOutput(sumOf(child + side), 8);
    } else if (reached & (1 << side)) sumUnder(child + side);
  }
}

/** Counts the rows within `reach` and writes their sum to the output. */
export function sum(reach: f64): i32 {
  limit = reach;
  found = 0;
  memory.fill(output, 0, dims << 3);
  sumUnder(ROOT);
  return found;
}

function swap<T>(a: usize, b: usize): void {
  const held = load<T>(a);
  store<T>(a, load<T>(b));
  store<T>(b, held);
}

function listLeaf(leaf: i32, take: bool): void {
  const leafIds = ids + (startOf(leaf) << 2);
  const stride = sizeOf(leaf) << 3;
  let last = leftIn(leaf);
  // From the back, so that the row swapped into a taken row's place is never itself a hit.
  for (let hits = scan(leaf); hits; found++) {
    const i = 63 - i32(clz(hits));
    hits ^= u64(1) << i;
    store<i32>(output + (found << 2), load<i32>(leafIds + (i << 2)));
    if (!take) continue;
    last--;
    swap<i32>(leafIds + (i << 2), leafIds + (last << 2));
    for (let j = 0, column = pointsOf(leaf); j < dims; j++, column += stride) {
      swap<f64>(column + (i << 3), column + (last << 3));
    }
  }
}

function listUnder(node: i32, take: bool): void {
  const before = found;
  const child = childOf(node);
  if (child) {
    const reached = within(inline.always(boxDistances(child, false)));
    if (reached & 1 && leftIn(child)) listUnder(child, take);
    if (reached & 2 && leftIn(child + 1) && found < wanted) listUnder(child + 1, take);
  } else listLeaf(node, take);
  if (!take || found === before) return;
  store<i32>(nodes + (node << 4), leftIn(node) - (found - before), 8);
  fitBox(node);
}

/**
 * Writes the ids of the rows within `reach` to the output, stopping at the first leaf that makes
 * them `enough`. Taken rows are not listed again.
 */
export function list(reach: f64, take: bool, enough: i32): i32 {
  limit = reach;
  wanted = enough;
  found = 0;
  if (leftIn(ROOT)) listUnder(ROOT, take);
  return found;
}

/** The output is a max-heap of the `wanted` least distances so far, and the limit is its top. */
function replaceFurthest(distance: f64): void {
  let place = 0;
  for (let below = 1; below < wanted; below = 2 * place + 1) {
    const pair = output + (below << 3);
    below += i32(below + 1 < wanted) & i32(load<f64>(pair, 8) > load<f64>(pair));
    const larger = load<f64>(output + (below << 3));
    if (larger <= distance) break;
    store<f64>(output + (place << 3), larger);
    place = below;
  }
  store<f64>(output + (place << 3), distance);
  limit = load<f64>(output);
}

function nearestUnder(node: i32): void {
  const child = childOf(node);
  if (!child) {
    for (let hits = scan(node); hits; hits &= hits - 1) {
      const distance = load<f64>(distances + (i32(ctz(hits)) << 3));
      if (distance < limit) replaceFurthest(distance);
    }
    return;
  }
  const gaps = inline.always(boxDistances(child, false));
  const side = nearerSide(gaps);
  const first = f64x2.extract_lane(gaps, 0);
  const second = f64x2.extract_lane(gaps, 1);
  if ((side ? second : first) < limit) nearestUnder(child + side);
  if ((side ? first : second) < limit) nearestUnder(child + 1 - side);
}

/** The distance to the `rank`th nearest row, from 1. */
export function rankedDistance(rank: i32): f64 {
  wanted = rank;
  limit = Infinity;
  for (let i = 0; i < rank; i++) store<f64>(output + (i << 3), Infinity);
  nearestUnder(ROOT);
  return limit;
}

/** The lowest id among the nearest rows. */
export function nearest(): i32 {
  const count = list(rankedDistance(1), false, i32.MAX_VALUE);
  let lowest = i32.MAX_VALUE;
  for (let i = 0; i < count; i++) lowest = min(lowest, load<i32>(output + (i << 2)));
  return lowest;
}
