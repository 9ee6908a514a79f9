// Searches for the rows within a radius of the query.

import {
  boxDistances,
  childOf,
  dims,
  fitBox,
  ids,
  leftIn,
  nearerSide,
  nodes,
  output,
  pointsOf,
  ROOT,
  scan,
  setLimit,
  sizeOf,
  startOf,
  sumOf,
  within,
} from './tree';

let found = 0;
let wanted = 0;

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
  setLimit(reach);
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
  setLimit(reach);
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
  setLimit(reach);
  wanted = enough;
  found = 0;
  if (leftIn(ROOT)) listUnder(ROOT, take);
  return found;
}
