import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clusterOf } from '../apply-rule';
import { squaredDistance } from '../../core/distance';
import { rowOf } from '../../core/matrix';
import * as runs from '../testing/runs';
import cases from './fixtures/sklearn.json';
import { meanShift } from './meanshift';

const { dataset, fit, matrixOf, context } = runs;

function naiveModes(points, bandwidth) {
  const isNear = (a, b, radius) => squaredDistance(a, b) <= radius ** 2;
  const climb = (from) => {
    const inside = points.filter((point) => isNear(point, from, bandwidth));
    const mean = from.map(
      (_, j) => inside.reduce((sum, point) => sum + point[j], 0) / inside.length,
    );
    return isNear(mean, from, bandwidth / 1000) ? [inside.length, ...mean] : climb(mean);
  };
  const peaks = points
    .map(climb)
    .sort((a, b) => a.map((value, j) => b[j] - value).find(Boolean) ?? 0);
  const modes = [];
  for (const [, ...peak] of peaks) {
    if (!modes.some((mode) => isNear(mode, peak, bandwidth))) modes.push(peak);
  }
  return modes.flat();
}

describe('modes', () => {
  test.each(cases)('equal scikit-learn on $name', async ({ points, settings, labels, centers }) => {
    const run = await fit(meanShift, matrixOf(points), settings);
    expect([...run.centers]).toEqual(centers.flat().map((value) => expect.closeTo(value, 9)));
    expect([...run.labels]).toEqual(labels);
    expect(points.map((point) => clusterOf(run.rule, Float64Array.from(point)))).toEqual(labels);
  });

  test('equal those of the textbook method', async () => {
    const property = fc.asyncProperty(runs.latticePoints, runs.radii, async (points, bandwidth) => {
      const run = await fit(meanShift, matrixOf(points), { bandwidth, seeding: 'all' });
      expect([...run.centers]).toEqual(naiveModes(points, bandwidth));
    });
    await fc.assert(property, { seed: 3, numRuns: 30 });
  });

  test('are seeded from rows when no grid point reaches one', async () => {
    const { matrix, score } = dataset('blobs', 200, { d: 200, centers: 3, std: 0.01 });
    const run = await fit(meanShift, matrix, { bandwidth: 4 });
    expect(run.steps[0].sentence.key).toBe('meanShift.seedInstead');
    expect(score(run)).toBe(1);
  });

  test('may be as many as the rows, with little drawn', async () => {
    const { matrix } = dataset('uniform', 10_000);
    const run = await fit(meanShift, matrix, { bandwidth: 1e-6 });
    expect([run.k, run.sse]).toEqual([10_000, 0]);
    const firsts = run.centers.filter((_, at) => at % 2 === 0);
    expect(firsts).toEqual(firsts.toSorted().reverse());
    expect((await run.frameAt(run.steps.length - 1, context)).shapes).toHaveLength(48);
  });

  test('survive a huge offset and a tiny scale', () => runs.expectSameClustersWhenMoved(meanShift));
  test('are one for identical rows', () => runs.expectOneClusterOfIdenticalRows(meanShift));
});

describe('the default bandwidth', () => {
  test.each([
    [300, 2],
    [20_000, 2],
    [500, 8],
    [500, 22],
    [300, 200],
  ])('finds blobs in %i rows of %i columns', async (rows, d) => {
    const { matrix, score } = dataset('blobs', rows, { d });
    const run = await fit(meanShift, matrix);
    expect(run.k).toBe(5);
    expect(score(run)).toBeGreaterThan(0.98);
  });

  test('is positive on repeated values', async () => {
    const run = await fit(meanShift, matrixOf([1, 1, 1, 2, 2, 2, 3, 3].map((x) => [x])));
    expect(run.resolved.bandwidth).toBeGreaterThan(0);
    expect(Array.from(run.centers.toSorted())).toEqual([1, 2, 3]);
  });

  test.each([2, 22])('repeats from a link in %i columns', (d) =>
    runs.expectRepeatableFromResolved(meanShift, dataset('blobs', 400, { d }).matrix),
  );

  test.each([
    [100, 'density.oneCluster'],
    [0.05, 'density.crowded'],
  ])('is offered in place of %d', (bandwidth, notice) =>
    runs.expectRemedy(meanShift, dataset('blobs', 400).matrix, { bandwidth }, notice, 5),
  );
});

describe('steps', () => {
  test('show windows climbing with their trails, then merging', async () => {
    const run = await fit(meanShift, dataset('blobs', 400).matrix);
    expect(run.steps.map((step) => step.kind).join(' ')).toMatch(/^seed( shift)+ merge done$/);
    const { trails, centers, shapes } = await run.frameAt(2, context);
    const second = (values) => rowOf({ dims: 2, values }, 1);
    expect([...trails[1]]).toEqual(
      run.steps.slice(0, 3).flatMap((step) => [...second(step.centers)]),
    );
    expect(shapes[1]).toMatchObject({ center: second(centers), radius: run.resolved.bandwidth });
    expect((await run.frameAt(run.steps.length - 1, context)).labels).toEqual(run.labels);
    await runs.expectCompleteSentences(run);
  });

  test('say when the iteration limit stopped them', async () => {
    const run = await fit(meanShift, dataset('blobs', 400).matrix, { bandwidth: 1, maxIter: 1 });
    expect(run.steps.at(-1).sentence.key).toBe('meanShift.limit');
    await runs.expectCompleteSentences(run);
  });
});

test('a setting that makes no sense is named', async () => {
  const one = matrixOf([[0]]);
  await expect(fit(meanShift, one, { metric: 'cosine' })).rejects.toThrow('meanShift.metric');
  await expect(fit(meanShift, one, { bandwidth: -1 })).rejects.toThrow('density.notPositive');
});
