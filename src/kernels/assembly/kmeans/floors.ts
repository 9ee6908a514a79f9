// Elkan's bounds, for wide data. A row keeps a floor under its distance to each other centre, so
// that when its slack runs out it is measured against the few centres that could have won it.
// A floor is stored with its centre's drift added, and so needs no update when centres move.
import { DIFFERENCE_ERROR, atLeast, count, errorFloor, errorShare, errorsOf } from './centers';
import { appendLanes } from './lanes';
import {
  MANHATTAN,
  TILE,
  dims,
  drifts,
  floors,
  labels,
  metric,
  mostFloors,
  packed,
  points,
  rivals,
  scores,
  slacks,
  stride,
} from './layout';
import { moveRow } from './tally';
import { storeTransposed } from './tile';

/** The floor of a row's own centre, and of the padding after the last centre. */
const NO_RIVAL: f32 = 1e18;
const ROUND_DOWN: f32 = 0.9999998;
/** Scoring every centre in a tile costs about as much as scoring this share of them one by one. */
const MOST_RIVALS: f32 = 0.5;
/** With fewer multiplications a row than this, it is quicker to score every centre. */
const LEAST_WORK = 4096;

/** What the last call of `thinQueue` did. */
export let thinnedChanges = 0;
export let thinnedDistances = 0;

export function keepsFloors(): bool {
  return count * dims >= LEAST_WORK && count <= mostFloors && metric !== MANHATTAN;
}

// @inline
function floorsOf(row: i32): usize {
  return floors + <usize>row * <usize>((count + 3) & ~3) * 4;
}

// @inline
function tileFloors(center: usize, firstLane: usize, errors: v128): v128 {
  const lower = f32x4.sqrt(atLeast(v128.load(scores + center * 32 + firstLane * 4), errors));
  const drift = v128.load_splat<f32>(drifts + center * 4);
  return f32x4.mul(f32x4.add(lower, drift), f32x4.splat(ROUND_DOWN));
}

/** Sets every floor of a tile's rows from its scores. */
export function storeFloors(list: usize, found: usize): void {
  const centers = <usize>count;
  for (let at = centers * 32; at < ((centers + 3) & ~3) * 32; at += 16) {
    v128.store(scores + at, f32x4.splat(NO_RIVAL * NO_RIVAL));
  }
  for (let lane: usize = 0; lane < <usize>TILE; lane += 4) {
    const errors = errorsOf(lane);
    const a = floorsOf(load<i32>(list + lane * 4));
    const b = floorsOf(load<i32>(list + lane * 4, 4));
    const c = floorsOf(load<i32>(list + lane * 4, 8));
    const d = floorsOf(load<i32>(list + lane * 4, 12));
    for (let center: usize = 0; center < centers; center += 4) {
      const at = center * 4;
      storeTransposed(
        tileFloors(center, lane, errors),
        tileFloors(center + 1, lane, errors),
        tileFloors(center + 2, lane, errors),
        tileFloors(center + 3, lane, errors),
        a + at,
        b + at,
        c + at,
        d + at,
      );
    }
  }
  for (let at: usize = 0; at < <usize>TILE * 4; at += 4) {
    store<f32>(floorsOf(load<i32>(list + at)) + <usize>load<i32>(found + at) * 4, NO_RIVAL);
  }
}

// @inline
function addSquares(sums: v128, a: v128, b: v128): v128 {
  const gaps = f32x4.sub(a, b);
  return f32x4.add(sums, f32x4.mul(gaps, gaps));
}

// @inline
function scoreOne(point: usize, index: i32): f32 {
  const center = packed + <usize>index * stride;
  const bytes = stride - 4;
  let first = f32x4.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  let at: usize = 0;
  for (; at + 64 <= bytes; at += 64) {
    first = addSquares(first, v128.load(point + at), v128.load(center + at));
    second = addSquares(second, v128.load(point + at, 16), v128.load(center + at, 16));
    third = addSquares(third, v128.load(point + at, 32), v128.load(center + at, 32));
    fourth = addSquares(fourth, v128.load(point + at, 48), v128.load(center + at, 48));
  }
  for (; at < bytes; at += 16) {
    const inside = i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(<i32>(bytes - at)));
    first = addSquares(
      first,
      v128.and(v128.load(point + at), inside),
      v128.and(v128.load(center + at), inside),
    );
  }
  let sums = f32x4.add(f32x4.add(first, second), f32x4.add(third, fourth));
  sums = f32x4.add(sums, v128.shuffle<f64>(sums, sums, 1, 0));
  return f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
}

// @inline
function lowerOf(score: f32, error: f32): f32 {
  return sqrt(f32x4.extract_lane(atLeast(f32x4.splat(score), f32x4.splat(error)), 0));
}

// @inline
function upperOf(score: f32, error: f32): f32 {
  return sqrt((score + error) * (1 + errorShare));
}

// @inline
function setFloor(own: usize, center: i32, lower: f32): void {
  const at = <usize>center * 4;
  store<f32>(own + at, (lower + load<f32>(drifts + at)) * ROUND_DOWN);
}

/** Finds a row's centre from its floors. False if it has many rivals or a near-tie. */
function decide(row: i32): bool {
  const point = points + <usize>row * stride;
  const own = floorsOf(row);
  const label = load<i32>(labels + <usize>row * 4);
  const error = load<f32>(point + stride - 4) * DIFFERENCE_ERROR + errorFloor;
  const ownScore = scoreOne(point, label);
  thinnedDistances++;

  const reach = f32x4.splat(upperOf(ownScore, error));
  const none = f32x4.splat(NO_RIVAL);
  const travelled = drifts;
  let beyond = none;
  let end = rivals;
  for (let center = 0, total = count; center < total; center += 4) {
    const at = <usize>center * 4;
    const lower = f32x4.sub(v128.load(own + at), v128.load(travelled + at));
    const near = f32x4.le(lower, reach);
    end = appendLanes(end, center, near);
    beyond = f32x4.pmin(beyond, v128.bitselect(none, lower, near));
  }
  const rivalCount = <i32>((end - rivals) >> 2);
  if (<f32>rivalCount > MOST_RIVALS * <f32>count) return false;
  thinnedDistances += rivalCount;

  // Scores are never negative here, so their bits compare as they do, without a branch.
  let nearest = label;
  let best = reinterpret<i32>(ownScore);
  let second = reinterpret<i32>(NO_RIVAL * NO_RIVAL);
  for (let at = rivals; at < end; at += 4) {
    const center = load<i32>(at);
    const score = scoreOne(point, center);
    setFloor(own, center, lowerOf(score, error));
    const bits = reinterpret<i32>(score);
    nearest = select(center, nearest, bits < best);
    second = min(second, max(best, bits));
    best = min(best, bits);
  }
  beyond = f32x4.pmin(beyond, f32x4.splat(lowerOf(reinterpret<f32>(second), error)));
  beyond = f32x4.pmin(beyond, v128.shuffle<f64>(beyond, beyond, 1, 0));
  beyond = f32x4.pmin(beyond, v128.shuffle<f32>(beyond, beyond, 1, 0, 3, 2));
  const slack = f32x4.extract_lane(beyond, 0) - upperOf(reinterpret<f32>(best), error);
  if (slack <= 0) return false;

  store<f32>(slacks + <usize>row * 4, slack);
  if (nearest !== label) {
    setFloor(own, label, lowerOf(ownScore, error));
    store<f32>(own + <usize>nearest * 4, NO_RIVAL);
    moveRow(row, nearest);
    thinnedChanges++;
  }
  return true;
}

/** Settles the queued rows that floors can, and returns how many are left in the queue. */
export function thinQueue(queue: usize, queued: i32): i32 {
  thinnedChanges = 0;
  thinnedDistances = 0;
  let left = 0;
  for (let i = 0; i < queued; i++) {
    const row = load<i32>(queue + <usize>i * 4);
    if (decide(row)) continue;
    store<i32>(queue + <usize>left * 4, row);
    left++;
  }
  return left;
}
