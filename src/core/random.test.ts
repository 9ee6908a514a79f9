import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from './random';

test('draws what NumPy’s RandomState(0) draws', () => {
  expect(new Random(0).uniform()).toBe(0.5488135039273248);
  const random = new Random(0);
  expect(random.normal()).toBeCloseTo(1.764052345967664, 14);
  expect(random.normal()).toBeCloseTo(0.4001572083672233, 14);
  expect([...new Random(0).permutation(10)]).toEqual([2, 8, 4, 9, 1, 6, 7, 3, 0, 5]);
});

test('a sample is ascending, distinct, in range and as large as it can be', () => {
  fc.assert(
    fc.property(fc.nat(), fc.nat(60), fc.nat(80), (seed, limit, size) => {
      const sample = [...new Random(seed).sample(limit, size)];
      expect(sample).toHaveLength(Math.min(limit, size));
      expect(sample.every((row, i) => row > (sample[i - 1] ?? -1) && row < limit)).toBe(true);
    }),
    { seed: 1 },
  );
});
