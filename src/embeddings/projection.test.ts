import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { generate } from '../datasets/generate';
import cases from './fixtures/pca.json';
import { principalAxes } from './pca';
import { columnAxes, componentAxes, project } from './projection';
import { prepareWith, tableOf, times } from '../prepare/testing/tables';

const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));
const blobs = (settings) => prepareWith(generate('blobs', settings), { scale: 'none' });

test.each(cases)(
  'PCA equals scikit-learn for $settings',
  async ({ settings, components, shares }) => {
    const prepared = await blobs(settings);
    const axes = await componentAxes(prepared, 3, flatOut);
    expect(axes.map(({ variance }) => variance)).toEqual(near(shares, 9));
    expect(axes.flatMap(({ weights }) => [...weights])).toEqual(near(components.flat(), 6));
    expect(
      project(prepared.matrix, axes[0]).values.reduce((sum, value) => sum + value),
    ).toBeCloseTo(0, 8);
  },
);

test.each([
  [50, 6],
  [10, 80],
  [100, 80],
  [120_000, 3],
])('all the components of %i x %i hold all the variance', async (n, d) => {
  const { matrix } = await blobs({ n, d, centers: 3, std: 1, dataSeed: 1 });
  const { variances, totalVariance } = await principalAxes(matrix, d, flatOut);
  expect(variances).toHaveLength(d);
  expect(variances.reduce((sum, value) => sum + value) / totalVariance).toBeCloseTo(1, 9);
});

test.each([5, 70])('identical rows in %i dimensions project to one finite point', async (d) => {
  const prepared = await blobs({ n: 9, d, centers: 1, std: 0, dataSeed: 1 });
  for (const axis of await componentAxes(prepared, 2, flatOut)) {
    expect([...project(prepared.matrix, axis).values]).toEqual(
      near(
        times(9, () => 0),
        12,
      ),
    );
    expect(axis.variance).toBe(0);
  }
});

test('features and chosen columns are shown in the units of the data', async () => {
  const prepared = await prepareWith(tableOf({ a: [10, 30, 20], b: [1, 2, 6], c: [0, 5, 1] }));
  expect(columnAxes(prepared.features, 3, [])).toHaveLength(3);
  const axes = columnAxes(prepared.features, 2, ['c', 'a'])!;
  expect([...project(prepared.matrix, axes[1]).values]).toEqual(near([10, 30, 20], 10));
  expect(axes[1].unit).toBeCloseTo(Math.sqrt(200 / 3));
  expect(columnAxes(prepared.features, 2, ['c', 'gone'])).toBeNull();
});
