// An array with a buffer of its own costs more to make and collect than a pass over a small table.

const SLAB_LENGTH = 1024;
const LONGEST = 128;

let slab = new ArrayBuffer(0);
let used = SLAB_LENGTH;

/** Zeros. A short array shares its buffer, so must be sliced before it is moved to another thread. */
export function floats(length: number): Float64Array {
  if (length > LONGEST) return new Float64Array(length);
  if (used + length > SLAB_LENGTH) [slab, used] = [new ArrayBuffer(8 * SLAB_LENGTH), 0];
  used += length;
  return new Float64Array(slab, 8 * (used - length), length);
}
