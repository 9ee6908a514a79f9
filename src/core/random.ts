import { mersenne } from 'pure-rand/generator/mersenne';

/** Seeding costs as much as a small fit, and a sweep's fits all have one seed. */
let lastSeeded: { seed: number; source: ReturnType<typeof mersenne> } | undefined;

/** Draws the same numbers as NumPy's legacy `RandomState` with the same seed. */
export class Random {
  private readonly source: ReturnType<typeof mersenne>;
  private spareNormal: number | null = null;

  constructor(seed: number) {
    if (lastSeeded?.seed !== seed) lastSeeded = { seed, source: mersenne(seed) };
    this.source = lastSeeded.source.clone();
  }

  /** In [0, 1), from 53 random bits. */
  uniform(): number {
    const high = this.source.next() >>> 5;
    const low = this.source.next() >>> 6;
    return (high * 2 ** 26 + low) / 2 ** 53;
  }

  /** Standard normal, by the polar method, which makes two at a time. */
  normal(): number {
    const spare = this.spareNormal;
    if (spare !== null) {
      this.spareNormal = null;
      return spare;
    }
    for (;;) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const squared = x * x + y * y;
      if (squared >= 1 || squared === 0) continue;
      const factor = Math.sqrt((-2 * Math.log(squared)) / squared);
      this.spareNormal = factor * x;
      return factor * y;
    }
  }

  /** A whole number in [0, limit). */
  below(limit: number): number {
    if (limit <= 1) return 0;
    const mask = -1 >>> Math.clz32(limit - 1);
    for (;;) {
      const drawn = (this.source.next() & mask) >>> 0;
      if (drawn < limit) return drawn;
    }
  }

  /** The numbers below `length`, shuffled. */
  permutation(length: number): Int32Array {
    const order = new Int32Array(length);
    for (let i = 0; i < length; i++) order[i] = i;
    for (let i = length - 1; i > 0; i--) {
      const other = this.below(i + 1);
      const held = order[i];
      order[i] = order[other];
      order[other] = held;
    }
    return order;
  }

  /** Up to `size` distinct numbers below `limit`, ascending (Floyd's algorithm). */
  sample(limit: number, size: number): Int32Array {
    const chosen = new Int32Array(Math.min(limit, size));
    const taken = new Int32Array(Math.ceil(limit / 32));
    for (let i = 0, top = limit - chosen.length; top < limit; i++, top++) {
      const drawn = this.below(top + 1);
      const fresh = taken[drawn >> 5] & (1 << drawn) ? top : drawn;
      taken[fresh >> 5] |= 1 << fresh;
      chosen[i] = fresh;
    }
    return chosen.sort();
  }
}
