// Each cluster's size and coordinate sums, with no rounding at all. A value is cut into limbs, each
// a multiple of its own power of two and short enough that sums of them fit a float64. So rows can
// come and go without drift, and shards can be added up in any order.
//
// A cluster's record is its size, a spare number, then one run of dimensions (padded to an even
// number) per limb, largest first.
import { dims, placeTally, tally, values } from './layout';

/** Adding and then subtracting one of these rounds a value to that limb's unit. */
const rounders = memory.data(8 * 16, 16);

let limbCount: usize = 0;
let limbBytes: usize = 0;
let recordBytes: usize = 0;
let recordsInUse: usize = 0;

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

/** `from` is negative for a row that had no cluster. */
@inline export function moveRow(row: i32, from: i32, to: i32): void {
  const width = limbBytes;
  const source = values + <usize>row * <usize>dims * 8;
  const gaining = tally + <usize>to * recordBytes;
  const losing = tally + <usize>from * recordBytes;
  const lastRounder = rounders + limbCount * 16;
  store<f64>(gaining, load<f64>(gaining) + 1);
  if (from >= 0) store<f64>(losing, load<f64>(losing) - 1);
  for (let pair: usize = 0; pair < width; pair += 16) {
    let rest = v128.load(source + pair);
    let at = pair + 16;
    for (let rounder = rounders; rounder < lastRounder; rounder += 16, at += width) {
      const magic = v128.load(rounder);
      const limb = f64x2.sub(f64x2.add(rest, magic), magic);
      v128.store(gaining + at, f64x2.add(v128.load(gaining + at), limb));
      if (from >= 0) v128.store(losing + at, f64x2.sub(v128.load(losing + at), limb));
      rest = f64x2.sub(rest, limb);
      if (!v128.any_true(rest)) break;
    }
  }
}
