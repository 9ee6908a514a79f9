/** For each 4-bit mask, the numbers of its set bits, first in a vector. */
const setBits = memory.data(16 * 16, 16);
for (let mask = 0; mask < 16; mask++) {
  for (let bit = 0, found = 0; bit < 4; bit++) {
    if (mask & (1 << bit)) store<i32>(setBits + <usize>(mask * 16 + found++ * 4), bit);
  }
}

/** Adds `first + lane` to a list for each chosen lane, with no branch. Returns the list's new end. */
// @inline
export function appendLanes(end: usize, first: i32, chosen: v128): usize {
  const mask = i32x4.bitmask(chosen);
  v128.store(end, i32x4.add(i32x4.splat(first), v128.load(<usize>mask * 16, setBits)));
  return end + <usize>popcnt(mask) * 4;
}
