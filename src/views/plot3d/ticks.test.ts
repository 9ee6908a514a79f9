import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LOOK } from '../plot/testing/plots';
import { rulerOf } from './ticks';

const labels = (range) => rulerOf('x', range, 400, LOOK.t).ticks.map(({ label }) => label);

test('ticks are round numbers', () => {
  expect(labels([-1.1, 1.1])).toEqual(['−1.0', '−0.5', '0', '0.5', '1.0']);
  expect(labels([1990, 2011])).toEqual(['1990', '1995', '2000', '2005', '2010']);
  expect(labels([0.5e-9, 5.5e-9])).toEqual(['1e-9', '2e-9', '3e-9', '4e-9', '5e-9']);
});

test('far from zero, ticks count from an origin that the title names', () => {
  const { title, ticks } = rulerOf('x', [1e9 - 11, 1e9 + 11], 400, LOOK.t);
  expect(title).toContain('1,000,000,000');
  expect(ticks.at(-1)).toEqual({ value: 1e9 + 10, label: '10' });
});

test('at any size and offset, labels are short and all different', () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(between(-12, 12), between(-2, 10), fc.boolean(), (size, offset, negative) => {
      const low = (negative ? -1 : 1) * 10 ** (size + offset);
      const shown = labels([low, low + 10 ** size]);
      expect(shown.length).toBeGreaterThan(1);
      expect(new Set(shown).size).toBe(shown.length);
      for (const label of shown) expect(label.length).toBeLessThanOrEqual(8);
    }),
    { seed: 1, numRuns: 300 },
  );
});
