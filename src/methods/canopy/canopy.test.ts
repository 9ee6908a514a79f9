import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance } from '../../core/distance';
import { rowOf } from '../../core/matrix';
import * as runs from '../testing/runs';
import { UNASSIGNED } from '../run';
import { DEFAULT_FIT } from '../settings';
import { canopy, canopyCenters } from './canopy';

const { dataset, fit, matrixOf, context } = runs;

function expectTextbookCanopies(run, points, t2, metric) {
  const values = { dims: points[0].length, values: run.centers };
  const centers = Array.from({ length: run.k }, (_, cluster) => rowOf(values, cluster));
  const gapsFrom = (point) => centers.map((center) => distance(point, center, metric));
  expect(centers.every((center) => gapsFrom(center).filter((gap) => gap <= t2).length === 1)).toBe(
    true,
  );
  const gaps = points.map(gapsFrom);
  expect(gaps.every((row) => Math.min(...row) <= t2)).toBe(true);
  expect([...run.labels]).toEqual(gaps.map((row) => row.indexOf(Math.min(...row))));
}

describe('canopies', () => {
  test('stand more than T2 apart, cover every row, and label rows by the nearest', async () => {
    const property = fc.asyncProperty(
      runs.latticePoints,
      runs.radii,
      runs.plainMetrics,
      async (points, t2, metric) => {
        expectTextbookCanopies(
          await fit(canopy, matrixOf(points), { t2, metric }),
          points,
          t2,
          metric,
        );
      },
    );
    await fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test.each([0.05, 0.0005])('do the same under cosine distance, at T2 = %d', async (t2) => {
    const { matrix } = dataset('uniform', 500, { d: 3 });
    const points = Array.from({ length: 500 }, (_, row) => rowOf(matrix, row));
    expectTextbookCanopies(
      await fit(canopy, matrix, { t2, metric: 'cosine' }),
      points,
      t2,
      'cosine',
    );
  });

  test('keep zero rows together under cosine distance', async () => {
    const matrix = matrixOf([
      [1, 0],
      [2, 0],
      [3, 0],
      [0, 0],
      [0, 0],
    ]);
    expect((await fit(canopy, matrix, { t2: 0.1, metric: 'cosine' })).sizes).toEqual([3, 2]);
  });

  test('survive a huge offset and a tiny scale', () => runs.expectSameClustersWhenMoved(canopy));
  test('are one for identical rows', () => runs.expectOneClusterOfIdenticalRows(canopy));
});

describe('thresholds', () => {
  test.each([
    [300, 2, 'euclidean'],
    [20_000, 2, 'euclidean'],
    [600, 8, 'manhattan'],
    [600, 30, 'cosine'],
  ])('give a canopy per blob in %i rows of %i columns, %s', async (rows, d, metric) => {
    const { matrix, score } = dataset('blobs', rows, { d });
    const run = await fit(canopy, matrix, { metric });
    expect(run.k).toBe(5);
    expect(score(run)).toBeGreaterThan(0.98);
  });

  test('divide rows without groups evenly, and say so', async () => {
    const run = await fit(canopy, dataset('blobs', 300, { centers: 1, d: 3 }).matrix);
    expect(run.k).toBeLessThanOrEqual(10);
    expect(Math.max(...run.sizes)).toBeLessThan(200);
    expect(run.notices.map(({ key }) => key)).toEqual(['canopy.forced']);
    expect((await fit(canopy, dataset('blobs', 300).matrix)).notices).toEqual([]);
  });

  test('repeat from a link', () =>
    runs.expectRepeatableFromResolved(canopy, dataset('blobs', 3000).matrix));

  test('derive from each other, and must be in order', async () => {
    const one = matrixOf([[0]]);
    expect((await fit(canopy, one, { t1: 3 })).resolved).toEqual({ t1: 3, t2: 2 });
    expect((await fit(canopy, one, { t2: 2 })).resolved).toEqual({ t1: 3, t2: 2 });
    await expect(fit(canopy, one, { t1: 2, t2: 2 })).rejects.toThrow('canopy.order');
    await expect(fit(canopy, one, { t2: 0 })).rejects.toThrow('density.notPositive');
  });

  test.each([
    [100, 'density.oneCluster'],
    [0.05, 'density.crowded'],
  ])('are offered in place of T2 = %d', (t2, notice) =>
    runs.expectRemedy(canopy, dataset('blobs', 400).matrix, { t2 }, notice, 5),
  );
});

describe('steps', () => {
  test('count the rows inside both circles', async () => {
    const run = await fit(canopy, matrixOf([[0], [0], [1], [3], [10]]), { t1: 4, t2: 2 });
    expect(run.steps[0].sentence.params).toMatchObject({ count: 4, removed: 3, left: 2 });
    const { labels, shapes } = await run.frameAt(0, context);
    expect([...labels]).toEqual([0, 0, 0, UNASSIGNED, UNASSIGNED]);
    expect(shapes.map((shape) => shape.radius)).toEqual([4, 2]);
  });

  test('are grouped when there are thousands', async () => {
    const run = await fit(canopy, dataset('uniform', 5000).matrix, { t2: 0.1 });
    expect(run.k).toBeGreaterThan(3000);
    expect(run.steps).toHaveLength(61);
    expect(run.steps.at(-2).sentence.params).toMatchObject({ last: run.k - 1, left: 0 });
    expect((await run.frameAt(60, context)).shapes).toHaveLength(80);
    await runs.expectCompleteSentences(run);
  });
});

describe('a start for K-means', () => {
  const { matrix } = dataset('blobs', 1000);
  const start = (settings) => canopyCenters(matrix, { ...DEFAULT_FIT, ...settings }, context);

  test('is the canopy centres', async () => {
    expect((await start({})).centers.flat()).toEqual([...(await fit(canopy, matrix)).centers]);
  });

  test('is refused when there are too many, with thresholds that work', async () => {
    const { detail } = await start({ t2: 0.01 }).catch((problem) => problem);
    expect(detail.key).toBe('canopy.tooMany');
    expect((await start({ t1: detail.params.t1, t2: detail.params.t2 })).centers).toHaveLength(5);
  });
});
