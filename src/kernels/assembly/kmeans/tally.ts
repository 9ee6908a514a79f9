// Each cluster's size and coordinate sums, with no rounding at all. A value is cut into limbs, each
// a multiple of its own power of two and short enough that sums of them fit a float64. So rows can
// come and go without drift, and shards can be added up in any order.
//
// A cluster's record is its size, a spare number, then one run of dimensions (padded to an even
// number) per limb, largest first.
import { dims, labels, placeTally, tally, values } from './layout';

/** Adding and then subtracting one of these rounds a value to that limb's unit. */
const rounders = memory.data(8 * 16, 16);

let limbCount: usize = 0;
let limbBytes: usize = 0;
let recordBytes: usize = 0;
let recordsInUse: usize = 0;

/** There are two to eight limbs. Most values end within the first two. */
export function openTally(ceiling: f64, limbs: i32, limbBits: i32, capacity: i32): void {
  limbCount = <usize>limbs;
  limbBytes = <usize>((dims + 1) & ~1) * 8;
  recordBytes = 16 + limbCount * limbBytes;
  placeTally(<usize>capacity * recordBytes);
  let unit = ceiling;
  for (let limb: usize = 0; limb < limbCount; limb++) {
    unit /= <f64>((<i64>1) << limbBits);
    v128.store(rounders + limb * 16, f64x2.splat(unit * <f64>((<i64>3) << 51)));
  }
}

export function clearTally(): void {
  recordsInUse = 0;
}

export function extendTally(clusters: i32): void {
  if (<usize>clusters <= recordsInUse) return;
  memory.fill(
    tally + recordsInUse * recordBytes,
    0,
    (<usize>clusters - recordsInUse) * recordBytes,
  );
  recordsInUse = <usize>clusters;
}

/** Moves one limb of two values from one record to another, and returns what is left of them. */
// @inline
function moveLimb(pair: v128, rounder: v128, gaining: usize, losing: usize, loses: bool): v128 {
  const limb = f64x2.sub(f64x2.add(pair, rounder), rounder);
  v128.store(gaining, f64x2.add(v128.load(gaining, 16), limb), 16);
  if (loses) v128.store(losing, f64x2.sub(v128.load(losing, 16), limb), 16);
  return f64x2.sub(pair, limb);
}

// @inline
function moveValues(source: usize, gaining: usize, losing: usize, loses: bool): void {
  const width = limbBytes;
  const first = v128.load(rounders);
  const second = v128.load(rounders, 16);
  for (let at: usize = 0; at < width; at += 16) {
    let rest = moveLimb(v128.load(source + at), first, gaining + at, losing + at, loses);
    rest = moveLimb(rest, second, gaining + at + width, losing + at + width, loses);
    for (let limb: usize = 2; v128.any_true(rest) && limb < limbCount; limb++) {
      const offset = at + limb * width;
      rest = moveLimb(
        rest,
        v128.load(rounders + limb * 16),
        gaining + offset,
        losing + offset,
        loses,
      );
    }
  }
}

/** Gives a row its new label. It need not have had one. */
// @inline
export function moveRow(row: i32, to: i32): void {
  const from = load<i32>(labels + <usize>row * 4);
  store<i32>(labels + <usize>row * 4, to);
  const source = values + <usize>row * <usize>dims * 8;
  const gaining = tally + <usize>to * recordBytes;
  store<f64>(gaining, load<f64>(gaining) + 1);
  if (from < 0) {
    moveValues(source, gaining, 0, false);
  } else {
    const losing = tally + <usize>from * recordBytes;
    store<f64>(losing, load<f64>(losing) - 1);
    moveValues(source, gaining, losing, true);
  }
}
