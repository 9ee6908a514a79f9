import { COSINE, MANHATTAN, costs, dims, incoming, labels, metric, totals, values } from './layout';

/**
 * The plain float64 distance, summed in column order, that defines every label. It is squared,
 * except for Manhattan.
 */
export function plainCost(row: usize, center: usize): f64 {
  const end = <usize>dims * 8;
  let sum: f64 = 0;
  if (metric === MANHATTAN) {
    for (let at: usize = 0; at < end; at += 8)
      sum += abs(load<f64>(row + at) - load<f64>(center + at));
    return sum;
  }
  // A row with no direction suits every centre alike; such a centre is at right angles to every row.
  if (metric === COSINE && isZero(row)) return 0;
  if (metric === COSINE && isZero(center)) return 2;
  for (let at: usize = 0; at < end; at += 8) {
    const gap = load<f64>(row + at) - load<f64>(center + at);
    sum += gap * gap;
  }
  return sum;
}

export function isZero(point: usize): bool {
  for (let j: usize = 0; j < <usize>dims; j++) if (load<f64>(point + j * 8) !== 0) return false;
  return true;
}

/** The squared Euclidean distance, in whatever order is quickest. */
// @inline
function squaredGap(row: usize, center: usize, bytes: usize): f64 {
  let sums = f64x2.splat(0);
  let at: usize = 0;
  for (; at + 8 < bytes; at += 16) {
    const gaps = f64x2.sub(v128.load(row + at), v128.load(center + at));
    sums = f64x2.add(sums, f64x2.mul(gaps, gaps));
  }
  const gap = at < bytes ? load<f64>(row + at) - load<f64>(center + at) : 0;
  return f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1) + gap * gap;
}

/** Fills `costs` by row and `totals` by cluster, for a block of rows and the incoming centres. */
export function measure(from: i32, to: i32, clusters: i32): void {
  const rowBytes = <usize>dims * 8;
  const plain = metric === MANHATTAN || metric === COSINE;
  memory.fill(totals, 0, <usize>clusters * 8);
  for (let row = <usize>from; row < <usize>to; row++) {
    const label = <usize>load<i32>(labels + row * 4);
    const point = values + row * rowBytes;
    const center = incoming + label * rowBytes;
    const cost = plain ? plainCost(point, center) : squaredGap(point, center, rowBytes);
    store<f64>(costs + (row - <usize>from) * 8, cost);
    store<f64>(totals + label * 8, load<f64>(totals + label * 8) + cost);
  }
}
