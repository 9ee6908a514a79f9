import fc from 'fast-check';
import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { profileClusters } from './profile';
import { percentages } from './shares';
import { clusteredBy } from './testing/clustered';

const amountsIn = async (cells, settings = {}) =>
  (await profileClusters(await clusteredBy([0, 0, 1, 1, -1], cells, settings), flatOut)).amounts;
const namesIn = async (cells) => (await amountsIn(cells)).map(({ name }) => name);

test('an amount is added up in its own units, noise included, even when it is logged', async () => {
  const spend = [10.5, 19.5, 100, 300, 70];
  expect(await amountsIn({ spend }, { log: ['spend'] })).toMatchObject([
    { name: 'spend', total: 500, totals: [30, 400, 70] },
  ]);
});

test('ages, scores, prices, measurements and losses have no shares', async () => {
  const values = [10.5, 19.5, 100, 300, 70];
  const names = ['Age', 'Spending Score', 'unit price', 'total phenols', 'mass', 'Annual Income'];
  const cells = Object.fromEntries(names.map((name) => [name, values]));
  expect(await namesIn({ ...cells, profit: [-5.5, 1, 8, 9, 2] })).toEqual(['Annual Income']);
});

test('skewed whole numbers are amounts when a table has several such columns', async () => {
  const [Fresh, Milk, Frozen] = [1, 2, 3].map((step) =>
    [12, 80, 90, 9000, 300].map((x) => x * step),
  );
  expect(await namesIn({ Fresh, Milk, Frozen })).toEqual(['Fresh', 'Milk', 'Frozen']);
  expect(await namesIn({ Fresh })).toEqual([]);
});

test('percentages add up to 100, each within a tenth of the truth', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 5, max: 100 }), { minLength: 1 }), (parts) => {
      const shown = percentages(parts, sum(parts)).map(Number.parseFloat);
      expect(sum(shown)).toBeCloseTo(100, 9);
      shown.forEach((percent, at) =>
        expect(Math.abs(percent - (100 * parts[at]) / sum(parts))).toBeLessThan(0.1001),
      );
    }),
    { seed: 1 },
  );
  expect(percentages([1, 0, 49_999], 100_000)).toEqual(['<0.1%', '0%', '50%']);
});
