// The distances between clusters as they merge, by the Lance-Williams recurrence.
//
// Every cluster has a column, in the order of its number. It gets a row of distances only when the
// search first reaches it, and a merge frees one, so most of the square matrix never exists.
// Sums run in SciPy's order, so that distances which tie there tie here.

const TILE = 8;
/** The places of these names in the loader's lists. */
const MANHATTAN = 1;
const COSINE = 2;
const WARD = 0;
const AVERAGE = 1;

const scratch = memory.data(TILE * 8, 16);

let dims = 0;
let metric = 0;
let linkage = 0;
/** Per column: its cluster's size, and all ones if it has none, which turns a distance into NaN. */
let sizes: usize = 0;
let masks: usize = 0;
/** The clusters without a row: their columns, and their points a tile at a time. */
let waiting: usize = 0;
let points: usize = 0;
let query: usize = 0;
/** Per row: its cluster's column, or -1 if the row is free. */
let owners: usize = 0;
let rows: usize = 0;
/** The length of a row, in whole tiles of columns. */
let rowBytes: usize = 0;

export function attach(
  dimsCount: i32,
  metricPlace: i32,
  linkagePlace: i32,
  sizesAt: usize,
  masksAt: usize,
  waitingAt: usize,
  pointsAt: usize,
  queryAt: usize,
  ownersAt: usize,
  rowsAt: usize,
): void {
  dims = dimsCount;
  metric = metricPlace;
  linkage = linkagePlace;
  sizes = sizesAt;
  masks = masksAt;
  waiting = waitingAt;
  points = pointsAt;
  query = queryAt;
  owners = ownersAt;
  rows = rowsAt;
}

export function setWidth(columns: i32): void {
  rowBytes = columns << 3;
}

function rowAt(row: i32): usize {
  return rows + usize(row) * rowBytes;
}

function ownerOf(row: i32): i32 {
  return load<i32>(owners + (row << 2));
}

function term(at: usize, value: v128, plain: bool): v128 {
  const gap = f64x2.sub(v128.load(at), value);
  return plain ? f64x2.abs(gap) : f64x2.mul(gap, gap);
}

function finished(sum: v128): v128 {
  if (metric === MANHATTAN) return sum;
  return metric === COSINE ? f64x2.mul(sum, f64x2.splat(0.5)) : f64x2.sqrt(sum);
}

/** Inlined once per metric, which takes the choice out of the inner loop. */
function measureWaiting(target: usize, count: i32, plain: bool): void {
  const end = query + (dims << 3);
  for (let place = 0, tile = points; place < count; place += TILE) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = query; at < end; at += 8, tile += TILE * 8) {
      const value = v128.load64_splat(at);
      a = f64x2.add(a, term(tile, value, plain));
      b = f64x2.add(b, term(tile + 16, value, plain));
      c = f64x2.add(c, term(tile + 32, value, plain));
      d = f64x2.add(d, term(tile + 48, value, plain));
    }
    v128.store(scratch, finished(a));
    v128.store(scratch, finished(b), 16);
    v128.store(scratch, finished(c), 32);
    v128.store(scratch, finished(d), 48);
    for (let i = 0, last = min(TILE, count - place); i < last; i++) {
      const column = load<i32>(waiting + ((place + i) << 2));
      store<f64>(target + (column << 3), load<f64>(scratch + (i << 3)));
    }
  }
}

/** Fills a new row: measured from the query to the waiting, and copied from the other rows. */
export function fillRow(row: i32, rowCount: i32, waitingCount: i32): void {
  const target = rowAt(row);
  const own = ownerOf(row) << 3;
  if (metric === MANHATTAN) inline.always(measureWaiting(target, waitingCount, true));
  else inline.always(measureWaiting(target, waitingCount, false));
  store<f64>(target + own, NaN);
  for (let other = 0; other < rowCount; other++) {
    const column = ownerOf(other);
    if (column >= 0) store<f64>(target + (column << 3), load<f64>(rowAt(other) + own));
  }
}

function masked(row: usize, at: usize): v128 {
  return v128.or(v128.load(row + at), v128.load(masks + at));
}

/** The first column with the row's least distance; -1 if none is less than `below`. */
export function nearest(row: i32, below: f64): i32 {
  const from = rowAt(row);
  let least = f64x2.splat(below);
  let found = -1;
  for (let at: usize = 0; at < rowBytes; at += TILE * 8) {
    const first = v128.or(
      f64x2.lt(masked(from, at), least),
      f64x2.lt(masked(from, at + 16), least),
    );
    const second = v128.or(
      f64x2.lt(masked(from, at + 32), least),
      f64x2.lt(masked(from, at + 48), least),
    );
    if (!v128.any_true(v128.or(first, second))) continue;
    for (let cell = at; cell < at + TILE * 8; cell += 8) {
      const distance = load<f64>(from + cell);
      if (load<i32>(masks + cell) || !(distance < f64x2.extract_lane(least, 0))) continue;
      least = f64x2.splat(distance);
      found = i32(cell >> 3);
    }
  }
  return found;
}

export function distanceAt(row: i32, column: i32): f64 {
  return load<f64>(rowAt(row) + (column << 3));
}

function wardTerm(size: v128, share: v128, distance: v128): v128 {
  return f64x2.mul(f64x2.mul(f64x2.mul(size, share), distance), distance);
}

/** Turns the row `kept` into that of the two rows' merged cluster, and tells the other rows. */
export function merge(gone: i32, kept: i32, rowCount: i32): void {
  const from = rowAt(gone);
  const target = rowAt(kept);
  const own = ownerOf(kept) << 3;
  const goneSize = v128.load64_splat(sizes + (ownerOf(gone) << 3));
  const keptSize = v128.load64_splat(sizes + own);
  const both = f64x2.add(goneSize, keptSize);
  const between = v128.load64_splat(from + own);
  for (let at: usize = 0; at < rowBytes; at += 16) {
    const a = v128.load(from + at);
    const b = v128.load(target + at);
    let merged = f64x2.pmax(a, b);
    if (linkage === AVERAGE) {
      merged = f64x2.div(f64x2.add(f64x2.mul(goneSize, a), f64x2.mul(keptSize, b)), both);
    } else if (linkage === WARD) {
      const size = v128.load(sizes + at);
      const share = f64x2.div(f64x2.splat(1), f64x2.add(both, size));
      const sum = f64x2.add(
        wardTerm(f64x2.add(size, goneSize), share, a),
        wardTerm(f64x2.add(size, keptSize), share, b),
      );
      merged = f64x2.sqrt(f64x2.sub(sum, wardTerm(size, share, between)));
    }
    v128.store(target + at, merged);
  }
  store<f64>(target + own, NaN);
  for (let other = 0; other < rowCount; other++) {
    const column = ownerOf(other);
    if (column >= 0) store<f64>(rowAt(other) + own, load<f64>(target + (column << 3)));
  }
}

/** Copies the unmasked columns of a row to where row `to` will be, once rows are `width` long. */
export function packRow(row: i32, to: i32, width: i32): void {
  const from = rowAt(row);
  let target = rows + ((usize(to) * usize(width)) << 3);
  for (let at: usize = 0; at < rowBytes; at += 8) {
    store<f64>(target, load<f64>(from + at));
    target += ~load<i32>(masks + at) & 8;
  }
}
