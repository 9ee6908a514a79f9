import { expect, test } from 'vitest';
import { rowOf } from '../core/matrix';
import { flatOut } from '../core/pace';
import { generate } from '../datasets/generate';
import { prepareWith } from '../prepare/testing/tables';
import { embed } from './embed';
import cases from './fixtures/pca.json';
import { clusteredPlacement, reduceRows } from './reduction';
import type { Layout } from './settings';

const near = (values, digits = 8) =>
  Array.from<number>(values).map((value) => expect.closeTo(value, digits));
const blobs = (settings) => prepareWith(generate('blobs', settings), { scale: 'none' });
const FOUR = { n: 200, d: 12, centers: 4, std: 0.5, dataSeed: 1 };

test.each(cases)('PCA keeps scikit-learn’s components for $settings', async (expected) => {
  const { matrix } = await blobs(expected.settings);
  const { step, variance } = await reduceRows(
    matrix,
    { reduce: 'pca', components: 3, seed: 0 },
    flatOut,
  );
  expect(step).toMatchObject({ axes: expected.components.map((axis) => near(axis, 6)) });
  expect(variance).toBeCloseTo(expected.shares[0] + expected.shares[1] + expected.shares[2], 9);
});

test('by default PCA keeps the fewest components that hold 90% of the variance', async () => {
  const { matrix } = await blobs({ ...FOUR, centers: 8 });
  const keeping = (components) =>
    reduceRows(matrix, { reduce: 'pca', components, seed: 0 }, flatOut);
  const chosen = await keeping(null);
  expect(chosen.variance).toBeGreaterThanOrEqual(0.9);
  expect((await keeping(chosen.matrix.dims - 1)).variance).toBeLessThan(0.9);
  expect((await keeping(30)).matrix.dims).toBe(12);
});

test.each(['pca', 'umap'] as const)(
  '%s reduces a row again to where it was clustered',
  async (reduce) => {
    const { matrix } = await blobs(FOUR);
    const reduction = await reduceRows(matrix, { reduce, components: null, seed: 0 }, flatOut);
    const row = rowOf(reduction.matrix, 7);
    expect([...reduction.reduce(rowOf(matrix, 7))]).toEqual(near(row));
    expect([...reduction.reduce(reduction.restore(row))]).toEqual(near(row));
  },
);

test.each([
  ['pca', 2, 'pca', true],
  ['pca', 12, 'pca', false],
  ['pca', 12, 'columns', false],
  ['umap', null, 'umap', true],
  ['umap', null, 'pca', false],
] as const)(
  'a row reduced by %s (%s) is placed on itself in the %s layout',
  async (reduce, components, layout: Layout, showsAll) => {
    const prepared = await blobs(FOUR);
    const reduction = await reduceRows(prepared.matrix, { reduce, components, seed: 0 }, flatOut);
    const settings = { layout, count: 2, columns: null, reduce, generated: true, seed: 0 } as const;
    const { embedding } = await embed(prepared, settings, flatOut);
    const { place, whole } = clusteredPlacement(embedding, reduction);
    const drawn = embedding.coordinates.map(({ values }) => values[7]);
    expect(place!(rowOf(reduction.matrix, 7))).toEqual(near(drawn));
    expect(whole).toBe(showsAll);
  },
);
