// Searches for the rows nearest to the query.

import { list } from './radius';
import {
  boxDistances,
  childOf,
  distances,
  limit,
  nearerSide,
  output,
  ROOT,
  scan,
  setLimit,
  startOf,
} from './tree';

let wanted = 0;
let inOrder = false;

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
  setLimit(load<f64>(output));
}

/** The output holds the `wanted` least distances so far in order, and after them their slots. */
function insertInOrder(distance: f64, slot: i32): void {
  const slots = output + (wanted << 3);
  let place = wanted - 1;
  for (; place > 0; place--) {
    const before = load<f64>(output + ((place - 1) << 3));
    if (before <= distance) break;
    store<f64>(output + (place << 3), before);
    store<i32>(slots + (place << 2), load<i32>(slots + ((place - 1) << 2)));
  }
  store<f64>(output + (place << 3), distance);
  store<i32>(slots + (place << 2), slot);
  setLimit(load<f64>(slots - 8));
}

function nearestUnder(node: i32): void {
  const child = childOf(node);
  if (!child) {
    for (let hits = scan(node); hits; hits &= hits - 1) {
      const i = i32(ctz(hits));
      const distance = load<f64>(distances + (i << 3));
      if (distance >= limit) continue;
      if (inOrder) insertInOrder(distance, startOf(node) + i);
      else replaceFurthest(distance);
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

/**
 * The distance to the `rank`th nearest row, from 1. With `listed`, the output names the nearest
 * rows in order, which costs more when they are many.
 */
export function rankedDistance(rank: i32, listed: bool): f64 {
  inOrder = listed;
  wanted = rank;
  setLimit(Infinity);
  for (let i = 0; i < rank; i++) store<f64>(output + (i << 3), Infinity);
  nearestUnder(ROOT);
  return limit;
}

/** The lowest id among the nearest rows. */
export function nearest(): i32 {
  const count = list(rankedDistance(1, false), false, i32.MAX_VALUE);
  let lowest = i32.MAX_VALUE;
  for (let i = 0; i < count; i++) lowest = min(lowest, load<i32>(output + (i << 2)));
  return lowest;
}
