// Searches for what to join next: the lightest edge out of a part of a spanning tree, and Ward's
// cheapest merge. Each row has a weight, and each node knows the least weight under it.

import {
  boxDistances,
  boxOf,
  childOf,
  dims,
  distances,
  nearerSide,
  output,
  pointsOf,
  query,
  ROOT,
  scan,
  setLimit,
  sizeOf,
  startOf,
} from './tree';

const MIXED = -1;

let weights: usize = 0;
let groups: usize = 0;
let leastWeights: usize = 0;
/** The group of all of a node's rows, or `MIXED`. */
let nodeGroups: usize = 0;

let ownSlot = 0;
let ownGroup = 0;
let ownWeight: f64 = 0;
let enough: f64 = 0;
let best: f64 = 0;
let bestSlot = -1;

export function attachJoining(
  weightsAt: usize,
  groupsAt: usize,
  leastWeightsAt: usize,
  nodeGroupsAt: usize,
): void {
  weights = weightsAt;
  groups = groupsAt;
  leastWeights = leastWeightsAt;
  nodeGroups = nodeGroupsAt;
}

function weightOf(slot: i32): f64 {
  return load<f64>(weights + (slot << 3));
}

function groupOf(slot: i32): i32 {
  return load<i32>(groups + (slot << 2));
}

function leastWeightIn(node: i32): f64 {
  return load<f64>(leastWeights + (node << 3));
}

function groupIn(node: i32): i32 {
  return load<i32>(nodeGroups + (node << 2));
}

/** Passes the rows' weights and groups up to the nodes. */
export function summarizeJoining(nodeCount: i32): void {
  for (let node = nodeCount - 1; node >= ROOT; node--) {
    const child = childOf(node);
    let least: f64 = Infinity;
    let group = groupOf(startOf(node));
    if (child) {
      least = min(leastWeightIn(child), leastWeightIn(child + 1));
      if (groupIn(child) !== group || groupIn(child + 1) !== group) group = MIXED;
    } else {
      for (let slot = startOf(node), end = slot + sizeOf(node); slot < end; slot++) {
        if (weightOf(slot) < least) least = weightOf(slot);
        if (groupOf(slot) !== group) group = MIXED;
      }
    }
    store<f64>(leastWeights + (node << 3), least);
    store<i32>(nodeGroups + (node << 2), group);
  }
}

function mayHoldEdge(node: i32, gap: f64): bool {
  return gap < best && groupIn(node) !== ownGroup && leastWeightIn(node) < best && best > enough;
}

function edgeUnder(node: i32): void {
  const child = childOf(node);
  if (!child) {
    setLimit(best);
    for (let hits = scan(node); hits; hits &= hits - 1) {
      const i = i32(ctz(hits));
      const slot = startOf(node) + i;
      if (groupOf(slot) === ownGroup) continue;
      const length = max(load<f64>(distances + (i << 3)), max(weightOf(slot), ownWeight));
      if (length >= best) continue;
      best = length;
      bestSlot = slot;
    }
    return;
  }
  const gaps = inline.always(boxDistances(child, false));
  const side = nearerSide(gaps);
  const first = f64x2.extract_lane(gaps, 0);
  const second = f64x2.extract_lane(gaps, 1);
  if (mayHoldEdge(child + side, side ? second : first)) edgeUnder(child + side);
  if (mayHoldEdge(child + 1 - side, side ? first : second)) edgeUnder(child + 1 - side);
}

/**
 * The far slot of the lightest edge from `slot`, which is the query, to another group; -1 if none
 * is lighter than `below`. An edge weighs the greatest of its length and its ends' weights, and
 * that goes to the output. The caller knows that none weighs less than `atLeast`.
 */
export function lightestEdge(slot: i32, below: f64, atLeast: f64): i32 {
  ownGroup = groupOf(slot);
  ownWeight = weightOf(slot);
  enough = atLeast;
  best = below;
  bestSlot = -1;
  edgeUnder(ROOT);
  store<f64>(output, best);
  return bestSlot;
}

/** Times the squared distance between two means, this is what their merge adds to the SSE. */
function mergeFactor(size: f64): f64 {
  return (ownWeight * size) / (ownWeight + size);
}

function mergeUnder(node: i32, factor: f64): void {
  const child = childOf(node);
  if (!child) {
    setLimit(best / factor);
    for (let hits = scan(node); hits; hits &= hits - 1) {
      const i = i32(ctz(hits));
      const slot = startOf(node) + i;
      const cost = load<f64>(distances + (i << 3)) * mergeFactor(weightOf(slot));
      if (cost >= best || slot === ownSlot) continue;
      best = cost;
      bestSlot = slot;
    }
    return;
  }
  const gaps = inline.always(boxDistances(child, false));
  for (let turn = 0, side = nearerSide(gaps); turn < 2; turn++, side ^= 1) {
    const gap = side ? f64x2.extract_lane(gaps, 1) : f64x2.extract_lane(gaps, 0);
    if (gap * factor >= best) return;
    const least = mergeFactor(leastWeightIn(child + side));
    if (gap * least < best) mergeUnder(child + side, least);
  }
}

/**
 * The slot whose merge with `slot`, which is the query, adds least to the SSE; -1 if none adds less
 * than `below`. Rows are clusters' means and weights are their sizes. The cost goes to the output.
 */
export function cheapestMerge(slot: i32, below: f64): i32 {
  ownSlot = slot;
  ownWeight = weightOf(slot);
  best = below;
  bestSlot = -1;
  mergeUnder(ROOT, mergeFactor(leastWeightIn(ROOT)));
  store<f64>(output, best);
  return bestSlot;
}

function childHolding(node: i32, slot: i32): i32 {
  const child = childOf(node);
  return child + i32(slot >= startOf(child + 1));
}

/** Moves a row to the query's place. The boxes that hold it widen to match. */
export function moveToQuery(slot: i32): void {
  let node = ROOT;
  while (childOf(node)) {
    node = childHolding(node, slot);
    for (let j = 0, box = boxOf(node); j < dims; j++, box += 32) {
      const value = load<f64>(query + (j << 3));
      if (value < load<f64>(box)) store<f64>(box, value);
      if (value > load<f64>(box, 16)) store<f64>(box, value, 16);
    }
  }
  const first = pointsOf(node) + ((slot - startOf(node)) << 3);
  for (let j = 0; j < dims; j++) {
    store<f64>(first + ((j * sizeOf(node)) << 3), load<f64>(query + (j << 3)));
  }
}

/** Puts a row infinitely far from every query. */
export function remove(slot: i32): void {
  let node = ROOT;
  while (childOf(node)) node = childHolding(node, slot);
  store<f64>(pointsOf(node) + ((slot - startOf(node)) << 3), Infinity);
}
