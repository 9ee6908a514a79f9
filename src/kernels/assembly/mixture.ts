// One pass of EM over some rows: each row's memberships, and the sums that the next Gaussians need.
// Rows are turned into tiles, column after column, so that a vector holds two rows.

const TILE = 128;
const COLUMN: usize = TILE * 8;
/** A membership below e to this power, about 1e-15, counts as zero. */
const LEAST_LOG = -34.5;

let dims = 0;
let count = 0;
/** The covariances have entries off the diagonal. */
let dense = false;
/** Bytes for one Gaussian, and also for its sums. */
let stride: usize = 0;
let tile: usize = 0;
let shares: usize = 0;
let offsets: usize = 0;
let totals: usize = 0;
let kept: usize = 0;

/** Lays out the scratch space from `at`, and returns where it ends. */
export function configure(at: usize, columns: i32, gaussians: i32, hasCovariances: bool): usize {
  dims = columns;
  count = gaussians;
  dense = hasCovariances;
  stride = <usize>(1 + dims + (dense ? (dims * (dims + 1)) / 2 : dims)) * 8;
  tile = at;
  shares = tile + <usize>dims * COLUMN;
  offsets = shares + <usize>count * COLUMN;
  totals = offsets + <usize>(dims + 1) * COLUMN;
  kept = totals + COLUMN;
  return kept + COLUMN;
}

/** The last row is repeated up to a multiple of eight. */
function loadTile(values: usize, rows: i32): void {
  for (let row = 0; row < ((rows + 7) & ~7); row++) {
    let from = values + <usize>(min(row, rows - 1) * dims) * 8;
    for (let to = tile + <usize>row * 8; to < shares; to += COLUMN, from += 8) {
      store<f64>(to, load<f64>(from));
    }
  }
}

// @inline
function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

/** The logarithm of one Gaussian's weighted density at eight rows. */
// @inline
function scoreEight(gaussian: usize, rows: usize, scores: usize): void {
  let whitening = gaussian + 8 + <usize>dims * 8;
  let q0 = f64x2.splat(0);
  let q1 = q0;
  let q2 = q0;
  let q3 = q0;
  for (let j: usize = 0; j < <usize>dims; j++, rows += COLUMN, whitening += 8) {
    const mean = v128.load64_splat(gaussian + j * 8, 8);
    let a = f64x2.sub(v128.load(rows), mean);
    let b = f64x2.sub(v128.load(rows, 16), mean);
    let c = f64x2.sub(v128.load(rows, 32), mean);
    let d = f64x2.sub(v128.load(rows, 48), mean);
    const own = offsets + j * 64;
    v128.store(own, a);
    v128.store(own, b, 16);
    v128.store(own, c, 32);
    v128.store(own, d, 48);
    const diagonal = v128.load64_splat(dense ? whitening + j * 8 : whitening);
    a = f64x2.mul(a, diagonal);
    b = f64x2.mul(b, diagonal);
    c = f64x2.mul(c, diagonal);
    d = f64x2.mul(d, diagonal);
    for (let at = dense ? offsets : own; at < own; at += 64, whitening += 8) {
      const weight = v128.load64_splat(whitening);
      a = plusProduct(a, v128.load(at), weight);
      b = plusProduct(b, v128.load(at, 16), weight);
      c = plusProduct(c, v128.load(at, 32), weight);
      d = plusProduct(d, v128.load(at, 48), weight);
    }
    q0 = plusProduct(q0, a, a);
    q1 = plusProduct(q1, b, b);
    q2 = plusProduct(q2, c, c);
    q3 = plusProduct(q3, d, d);
  }
  const peak = v128.load64_splat(gaussian);
  const half = f64x2.splat(-0.5);
  v128.store(scores, plusProduct(peak, q0, half));
  v128.store(scores, plusProduct(peak, q1, half), 16);
  v128.store(scores, plusProduct(peak, q2, half), 32);
  v128.store(scores, plusProduct(peak, q3, half), 48);
}

// @inline
function linear(x: v128, constant: f64, slope: f64): v128 {
  return plusProduct(f64x2.splat(constant), x, f64x2.splat(slope));
}

/** e to the x, for x of at most 0: a power of two, times a Taylor series that is good to 1e-14. */
// @inline
function exp(x: v128): v128 {
  // Adding 1.5 times 2^52 rounds to a whole number, which the lowest bits then hold.
  const rounder = f64x2.splat(6755399441055744);
  const shifted = plusProduct(rounder, x, f64x2.splat(Math.LOG2E));
  const r = plusProduct(x, f64x2.sub(shifted, rounder), f64x2.splat(-Math.LN2));
  const r2 = f64x2.mul(r, r);
  const r4 = f64x2.mul(r2, r2);
  const low = plusProduct(linear(r, 1, 1), r2, linear(r, 1.0 / 2, 1.0 / 6));
  const middle = plusProduct(linear(r, 1.0 / 24, 1.0 / 120), r2, linear(r, 1.0 / 720, 1.0 / 5040));
  const high = plusProduct(
    linear(r, 1.0 / 40320, 1.0 / 362880),
    r2,
    linear(r, 1.0 / 3628800, 1.0 / 39916800),
  );
  const series = plusProduct(low, r4, plusProduct(middle, r4, high));
  const power = i64x2.add(series, i64x2.shl(shifted, 52));
  return v128.and(power, f64x2.gt(x, f64x2.splat(LEAST_LOG)));
}

/** Leaves each membership as its share over its row's total. Returns the log-likelihood. */
function expect(gaussians: usize, rows: i32): f64 {
  const end = <usize>rows * 8;
  for (let c: usize = 0; c < <usize>count; c++) {
    for (let at: usize = 0; at < end; at += 64) {
      scoreEight(gaussians + c * stride, tile + at, shares + c * COLUMN + at);
    }
  }
  for (let at: usize = 0; at < end; at += 16) {
    let most = v128.load(shares + at);
    for (let to = shares + at; to < offsets; to += COLUMN) most = f64x2.pmax(most, v128.load(to));
    v128.store(kept + at, most);
    v128.store(totals + at, f64x2.splat(0));
  }
  for (let column = shares; column < offsets; column += COLUMN) {
    for (let at: usize = 0; at < end; at += 16) {
      const share = exp(f64x2.sub(v128.load(column + at), v128.load(kept + at)));
      v128.store(column + at, share);
      v128.store(totals + at, f64x2.add(v128.load(totals + at), share));
    }
  }
  // A total is from 1 to the number of Gaussians, so many can share one logarithm.
  let sum = 0.0;
  let product = 1.0;
  for (let at: usize = 0; at < end; at += 8) {
    sum += load<f64>(kept + at);
    product *= load<f64>(totals + at);
    if (product > 1e300) {
      sum += Math.log(product);
      product = 1;
    }
  }
  return sum + Math.log(product);
}

/** Memberships of 1 and 0. A row with a negative label belongs nowhere. */
function expectLabels(labels: usize, rows: i32): void {
  memory.fill(shares, 0, <usize>count * COLUMN);
  for (let row: usize = 0; row < <usize>rows; row++) {
    const label = load<i32>(labels + row * 4);
    if (label >= 0) store<f64>(shares + <usize>label * COLUMN + row * 8, 1);
    store<f64>(totals + row * 8, 1);
  }
}

/**
 * Collects the rows that belong to a Gaussian at all. Column 0 is the root of the membership, and
 * the others are offsets from the mean times that root. Returns a column's length in bytes.
 */
function gather(gaussian: usize, column: usize, rows: i32): usize {
  let last = kept;
  for (let at: usize = 0; at < <usize>rows * 8; at += 8) {
    store<usize>(last, at);
    last += <usize>(load<u64>(column + at) !== 0) * 4;
  }
  const length = (last - kept) * 2;
  const padded = (length + 31) & ~31;
  for (let at = length; at < padded; at += 8) store<usize>(kept + at / 2, 0);
  for (let at: usize = 0; at < padded; at += 16) {
    const first = load<usize>(kept + at / 2);
    const second = load<usize>(kept + at / 2, 4);
    const share = f64x2.div(pair(column, first, second), pair(totals, first, second));
    const real = i64x2(-(<i64>(at < length)), -(<i64>(at + 8 < length)));
    const root = v128.and(f64x2.sqrt(share), real);
    let to = offsets + at;
    v128.store(to, root);
    for (let from = tile, mean = gaussian + 8; from < shares; from += COLUMN, mean += 8) {
      const offset = f64x2.sub(pair(from, first, second), v128.load64_splat(mean));
      v128.store((to += COLUMN), f64x2.mul(offset, root));
    }
  }
  return padded;
}

// @inline
function pair(column: usize, first: usize, second: usize): v128 {
  return v128.load64_lane(column + second, v128.load64_zero(column + first), 1);
}

// @inline
function addLanes(to: usize, sum: v128): void {
  store<f64>(to, load<f64>(to) + f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1));
}

// @inline
function addProduct(to: usize, a: usize, b: usize, length: usize): void {
  let even = f64x2.splat(0);
  let odd = even;
  for (let at: usize = 0; at < length; at += 32) {
    even = plusProduct(even, v128.load(a + at), v128.load(b + at));
    odd = plusProduct(odd, v128.load(a + at, 16), v128.load(b + at, 16));
  }
  addLanes(to, f64x2.add(even, odd));
}

/** The products of column `own` with the four columns from `others`. */
// @inline
function addFourProducts(to: usize, own: usize, others: usize, length: usize): void {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (const end = own + length; own < end; own += 16, others += 16) {
    const value = v128.load(own);
    a = plusProduct(a, value, v128.load(others));
    b = plusProduct(b, value, v128.load(others, COLUMN));
    c = plusProduct(c, value, v128.load(others, 2 * COLUMN));
    d = plusProduct(d, value, v128.load(others, 3 * COLUMN));
  }
  addLanes(to, a);
  addLanes(to + 8, b);
  addLanes(to + 16, c);
  addLanes(to + 24, d);
}

/** Adds each gathered column's products with those up to itself, or with column 0 and itself. */
function addSums(to: usize, length: usize): void {
  for (let own = offsets; own < totals; own += COLUMN) {
    let other = offsets;
    for (; dense && other + 3 * COLUMN <= own; other += 4 * COLUMN, to += 32) {
      addFourProducts(to, own, other, length);
    }
    for (; other <= own; other = dense || other === own ? other + COLUMN : own, to += 8) {
      addProduct(to, own, other, length);
    }
  }
}

/**
 * Adds the rows to each Gaussian's sums, and returns their log-likelihood less its constant. With
 * `labels`, those are the memberships, and only the Gaussians' means are read.
 */
export function tally(values: usize, rows: i32, gaussians: usize, sums: usize, labels: usize): f64 {
  let logLikelihood = 0.0;
  for (let from = 0; from < rows; from += TILE) {
    const height = min(TILE, rows - from);
    loadTile(values + <usize>(from * dims) * 8, height);
    if (labels) expectLabels(labels + <usize>from * 4, height);
    else logLikelihood += expect(gaussians, height);
    for (let c: usize = 0; c < <usize>count; c++) {
      const length = gather(gaussians + c * stride, shares + c * COLUMN, height);
      if (length > 0) addSums(sums + c * stride, length);
    }
  }
  return logLikelihood;
}

/** Writes each row's most probable Gaussian, its probability, and the next most probable. */
export function classify(
  values: usize,
  rows: i32,
  gaussians: usize,
  labels: usize,
  strengths: usize,
  runnersUp: usize,
): void {
  for (let from = 0; from < rows; from += TILE) {
    const height = min(TILE, rows - from);
    loadTile(values + <usize>(from * dims) * 8, height);
    expect(gaussians, height);
    for (let row: usize = 0; row < <usize>height; row++) {
      let best = 0;
      let next = 0;
      let bestShare = -1.0;
      let nextShare = -1.0;
      for (let c = 0; c < count; c++) {
        const share = load<f64>(shares + <usize>c * COLUMN + row * 8);
        if (share <= nextShare) continue;
        const leads = share > bestShare;
        next = leads ? best : c;
        nextShare = leads ? bestShare : share;
        best = leads ? c : best;
        bestShare = leads ? share : bestShare;
      }
      const at = <usize>from + row;
      store<i32>(labels + at * 4, best);
      store<i32>(runnersUp + at * 4, next);
      store<f64>(strengths + at * 8, bestShare / load<f64>(totals + row * 8));
    }
  }
}
