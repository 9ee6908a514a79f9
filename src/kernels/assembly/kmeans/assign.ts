import { atLeast, count, dropCenters, errorShare, errorsOf, tagMask } from './centers';
import { plainCost } from './exact';
import { keepsFloors, storeFloors, thinQueue, thinnedChanges, thinnedDistances } from './floors';
import { appendLanes } from './lanes';
import {
  BLOCK,
  TILE,
  centers,
  columnBytes,
  dims,
  erosion,
  labels,
  scores,
  slacks,
  values,
} from './layout';
import { clearTally, moveRow } from './tally';
import { scoreTile } from './tile';

/** Rows whose label is in doubt, with the labels and slacks then found for them. */
const queue = memory.data((BLOCK + TILE) * 4, 16);
const foundLabels = memory.data((BLOCK + TILE) * 4, 16);
const foundSlacks = memory.data((BLOCK + TILE) * 4, 16);
/** Places in the queue of the rows that change cluster. */
const movers = memory.data((BLOCK + TILE) * 4, 16);
const ceilings = memory.data(16, 16);

/** How many row-to-centre distances the last call of `assign` computed. */
export let computed = 0;

/** Leaves every row without a cluster. */
export function forget(): void {
  memory.fill(labels, 0xff, columnBytes);
  clearTally();
  dropCenters();
}

function queueAll(from: i32, to: i32): i32 {
  for (let row = from; row < to; row++) store<i32>(queue + <usize>(row - from) * 4, row);
  return to - from;
}

/** Wears down each row's slack, and queues the rows that have none left. */
function queueDoubtful(from: i32, to: i32): i32 {
  const losses = erosion;
  const labelsAt = labels;
  const slacksAt = slacks;
  const zero = f32x4.splat(0);
  const roundDown = f32x4.splat(0.9999998);
  let end = queue;
  for (let row = from; row < to; row += 4) {
    const at = <usize>row * 4;
    let loss = v128.load_splat<f32>(losses + load<i32>(labelsAt + at) * 4);
    loss = v128.load_lane<f32>(losses + load<i32>(labelsAt + at, 4) * 4, loss, 1);
    loss = v128.load_lane<f32>(losses + load<i32>(labelsAt + at, 8) * 4, loss, 2);
    loss = v128.load_lane<f32>(losses + load<i32>(labelsAt + at, 12) * 4, loss, 3);
    const slack = f32x4.mul(f32x4.sub(v128.load(slacksAt + at), loss), roundDown);
    v128.store(slacksAt + at, slack);
    end = appendLanes(end, row, f32x4.le(slack, zero));
  }
  while (end > queue && load<i32>(end - 4) >= to) end -= 4;
  return <i32>((end - queue) >> 2);
}

/** Decides a near-tie in float64, among the centres whose score is at most `ceiling`. */
function recheck(row: i32, lane: usize, ceiling: f32): i32 {
  const rowBytes = <usize>dims * 8;
  let nearest = 0;
  let least = Infinity;
  for (let c = 0; c < count; c++) {
    if (load<f32>(scores + <usize>c * 32 + lane * 4) > ceiling) continue;
    const cost = plainCost(values + <usize>row * rowBytes, centers + <usize>c * rowBytes);
    if (cost < least) {
      least = cost;
      nearest = c;
    }
  }
  return nearest;
}

/** Turns the two best scores of half a tile into labels and slacks. `at` is its place in the queue. */
// @inline
function settle(at: usize, firstLane: usize, best: v128, second: v128): void {
  const zero = i32x4.splat(0);
  const error = errorsOf(firstLane);
  const shrunk = f32x4.splat(1 - errorShare);
  const upper = f32x4.mul(f32x4.add(i32x4.max_s(best, zero), error), f32x4.splat(1 + errorShare));
  const lower = atLeast(second, error);
  const slack = f32x4.sub(f32x4.sqrt(lower), f32x4.sqrt(upper));
  v128.store(foundLabels + at, v128.and(best, i32x4.splat(tagMask)));
  v128.store(foundSlacks + at, slack);
  let tied = i32x4.bitmask(f32x4.le(slack, zero));
  if (tied) v128.store(ceilings, f32x4.add(f32x4.div(upper, shrunk), error));
  for (; tied; tied &= tied - 1) {
    const lane = <usize>ctz(tied);
    const row = load<i32>(queue + at + lane * 4);
    const label = recheck(row, firstLane + lane, load<f32>(ceilings + lane * 4));
    store<i32>(foundLabels + at + lane * 4, label);
  }
}

/** Floats order as their bits do, so a score can carry its centre's number through min and max. */
function rankTile(at: usize): void {
  const keep = i32x4.splat(~tagMask);
  const one = i32x4.splat(1);
  let tag = i32x4.splat(0);
  let bestLeft = f32x4.splat(1e36);
  let bestRight = bestLeft;
  let secondLeft = bestLeft;
  let secondRight = bestLeft;
  for (let score = scores, end = scores + <usize>count * 32; score < end; score += 32) {
    const left = v128.or(v128.and(v128.load(score), keep), tag);
    const right = v128.or(v128.and(v128.load(score, 16), keep), tag);
    secondLeft = i32x4.min_s(secondLeft, i32x4.max_s(bestLeft, left));
    secondRight = i32x4.min_s(secondRight, i32x4.max_s(bestRight, right));
    bestLeft = i32x4.min_s(bestLeft, left);
    bestRight = i32x4.min_s(bestRight, right);
    tag = i32x4.add(tag, one);
  }
  settle(at, 0, bestLeft, secondLeft);
  settle(at + 16, 4, bestRight, secondRight);
}

/** Records what was found for the queue, and returns how many rows changed cluster. */
function commit(bytes: usize): i32 {
  const labelsAt = labels;
  const slacksAt = slacks;
  let end = movers;
  for (let at: usize = 0; at < bytes; at += 4) {
    const offset = <usize>load<i32>(queue + at) * 4;
    store<f32>(slacksAt + offset, load<f32>(foundSlacks + at));
    store<u32>(end, <u32>at);
    end += <usize>(load<i32>(labelsAt + offset) !== load<i32>(foundLabels + at)) * 4;
  }
  for (let mover = movers; mover < end; mover += 4) {
    const at = <usize>load<u32>(mover);
    moveRow(load<i32>(queue + at), load<i32>(foundLabels + at));
  }
  return <i32>((end - movers) >> 2);
}

/** Gives rows their nearest centre, and returns how many changed. `from` is a multiple of four. */
export function assign(from: i32, to: i32, bounded: bool): i32 {
  const floored = keepsFloors();
  let changed = 0;
  computed = 0;
  for (let start = from; start < to; start += BLOCK) {
    const stop = min(to, start + BLOCK);
    let queued = bounded ? queueDoubtful(start, stop) : queueAll(start, stop);
    if (bounded && floored) {
      queued = thinQueue(queue, queued);
      changed += thinnedChanges;
      computed += thinnedDistances;
    }
    if (queued === 0) continue;
    const bytes = <usize>queued * 4;
    // The last tile is filled up with copies of the last row.
    const filler = v128.load_splat<i32>(queue + bytes - 4);
    v128.store(queue + bytes, filler);
    v128.store(queue + bytes, filler, 16);
    for (let at: usize = 0; at < bytes; at += TILE * 4) {
      scoreTile(queue + at, count);
      rankTile(at);
      if (floored) storeFloors(queue + at, foundLabels + at);
    }
    computed += queued * count;
    changed += commit(bytes);
  }
  return changed;
}
