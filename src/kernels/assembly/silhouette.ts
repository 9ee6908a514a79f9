// Vectors run across eight query rows, not across the rows that they are measured against. So the
// rows need no sorting by cluster, and one distance serves any number of labellings.

const EUCLIDEAN = 0;
const MANHATTAN = 1;
/** On unit vectors. */
const COSINE = 2;

function term(query: v128, value: v128, metric: i32): v128 {
  if (metric === EUCLIDEAN) {
    const difference = f64x2.sub(query, value);
    return f64x2.mul(difference, difference);
  }
  if (metric === MANHATTAN) return f64x2.abs(f64x2.sub(query, value));
  return f64x2.mul(query, value);
}

function toDistance(sum: v128, metric: i32): v128 {
  if (metric === EUCLIDEAN) return f64x2.sqrt(sum);
  if (metric === MANHATTAN) return sum;
  return f64x2.pmax(f64x2.splat(0), f64x2.sub(f64x2.splat(1), sum));
}

function accumulate(
  tile: usize,
  values: usize,
  rows: i32,
  dims: i32,
  slots: usize,
  labellings: i32,
  sums: usize,
  metric: i32,
): void {
  const tileEnd = tile + <usize>dims * 64;
  for (let row = 0; row < rows; row++) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at = tile; at < tileEnd; at += 64, values += 8) {
      const value = v128.load64_splat(values);
      a = f64x2.add(a, inline.always(term(v128.load(at), value, metric)));
      b = f64x2.add(b, inline.always(term(v128.load(at, 16), value, metric)));
      c = f64x2.add(c, inline.always(term(v128.load(at, 32), value, metric)));
      d = f64x2.add(d, inline.always(term(v128.load(at, 48), value, metric)));
    }
    a = inline.always(toDistance(a, metric));
    b = inline.always(toDistance(b, metric));
    c = inline.always(toDistance(c, metric));
    d = inline.always(toDistance(d, metric));
    for (let labelling = 0; labelling < labellings; labelling++, slots += 4) {
      const sum = sums + <usize>load<i32>(slots) * 64;
      v128.store(sum, f64x2.add(v128.load(sum), a));
      v128.store(sum, f64x2.add(v128.load(sum, 16), b), 16);
      v128.store(sum, f64x2.add(v128.load(sum, 32), c), 32);
      v128.store(sum, f64x2.add(v128.load(sum, 48), d), 48);
    }
  }
}

/**
 * Adds each row's distances from the eight rows in `tile` (dimension after dimension) to the eight
 * sums of each of that row's slots.
 */
export function sumDistances(
  tile: usize,
  values: usize,
  rows: i32,
  dims: i32,
  slots: usize,
  labellings: i32,
  sums: usize,
  metric: i32,
): void {
  // A constant metric in each call lets the compiler take its tests out of the loop.
  if (metric === EUCLIDEAN)
    inline.always(accumulate(tile, values, rows, dims, slots, labellings, sums, EUCLIDEAN));
  else if (metric === MANHATTAN)
    inline.always(accumulate(tile, values, rows, dims, slots, labellings, sums, MANHATTAN));
  else inline.always(accumulate(tile, values, rows, dims, slots, labellings, sums, COSINE));
}
