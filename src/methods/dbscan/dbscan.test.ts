import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clusterOf } from '../apply-rule';
import { distance } from '../../core/distance';
import { Random } from '../../core/random';
import * as runs from '../testing/runs';
import { Mark, NOISE, UNASSIGNED } from '../run';
import { dbscan } from './dbscan';
import cases from './fixtures/sklearn.json';
import { kDistances } from './k-distance';

const { dataset, fit, matrixOf, context } = runs;

async function coreRows(run) {
  const { marks } = await run.frameAt(run.steps.length - 1, context);
  return [...run.labels.keys()].filter((row) => run.labels[row] >= 0 && marks[row] === Mark.plain);
}

function naiveLabels(points, eps, minPts, metric) {
  const near = points.map((a) =>
    [...points.keys()].filter((b) => distance(a, points[b], metric) <= eps),
  );
  const labels = points.map(() => NOISE);
  let k = 0;
  const spread = (row) => {
    if (labels[row] !== NOISE) return;
    labels[row] = k;
    if (near[row].length >= minPts) near[row].forEach(spread);
  };
  for (const row of points.keys()) {
    if (labels[row] !== NOISE || near[row].length < minPts) continue;
    spread(row);
    k++;
  }
  return labels;
}

describe('clusters', () => {
  test.each(cases)('equal scikit-learn on $name', async ({ points, settings, labels, core }) => {
    const run = await fit(dbscan, matrixOf(points), settings);
    expect([...run.labels]).toEqual(labels);
    expect(await coreRows(run)).toEqual(core);
  });

  test('equal those of the textbook method', async () => {
    const property = fc.asyncProperty(
      runs.latticePoints,
      runs.radii,
      fc.integer({ min: 1, max: 9 }),
      runs.plainMetrics,
      async (points, eps, minPts, metric) => {
        const run = await fit(dbscan, matrixOf(points), { eps, minPts, metric });
        expect([...run.labels]).toEqual(naiveLabels(points, eps, minPts, metric));
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 60 });
  });

  test('count a point among its own neighbours', async () => {
    const cross = matrixOf([
      [-1, 0],
      [0, 1],
      [1, 0],
      [0, -1],
      [0, 0],
    ]);
    for (const minPts of [3, 5]) {
      const run = await fit(dbscan, cross, { eps: 1.1, minPts });
      expect([run.sizes, [...run.centers], run.sse]).toEqual([
        [5],
        [expect.closeTo(0), expect.closeTo(0)],
        expect.closeTo(4),
      ]);
    }
    expect((await fit(dbscan, cross, { eps: 1.1, minPts: 6 })).k).toBe(0);
  });

  test('are found where neighbour lists would hold two billion entries', async () => {
    const random = new Random(0);
    const values = new Float64Array(360_000).map(
      (_, i) => 1000 * Math.floor(i / 30_000) + 15 * random.normal(),
    );
    const run = await fit(dbscan, { rows: 180_000, dims: 2, values }, { eps: 40, minPts: 10 });
    expect(run.sizes).toEqual(Array(12).fill(15_000));
  });

  test('survive a huge offset and a tiny scale', () => runs.expectSameClustersWhenMoved(dbscan));
  test('are one for identical rows', () => runs.expectOneClusterOfIdenticalRows(dbscan));

  test('take a new point by its nearest core point within eps', async () => {
    const line = matrixOf([0, 1, 2, 5.5, 6.5, 7.5].map((x) => [x]));
    const run = await fit(dbscan, line, { eps: 1, minPts: 3 });
    // 2.5 is near the border row 2 but not near the core row 1.
    expect([2, 2.5, 7].map((x) => clusterOf(run.rule, Float64Array.of(x)))).toEqual([0, NOISE, 1]);
  });
});

describe('defaults', () => {
  const shapes = { blobs: 5, moons: 2, rings: 2, spirals: 2, links: 2, noisy: 5 };
  test.each(Object.entries(shapes))('find the clusters of %s', async (name, k) => {
    for (const rows of [300, 2000, 20_000]) {
      const { matrix, score } = dataset(name, rows);
      const run = await fit(dbscan, matrix);
      expect(run.k).toBe(k);
      expect(score(run)).toBeGreaterThan(name === 'noisy' ? 0.75 : 0.9);
    }
  });

  test('find no specks in the thin edges of a million rows', async () => {
    expect((await fit(dbscan, dataset('blobs', 1_000_000).matrix)).k).toBe(5);
  });

  test('invent no clusters in uniform noise', async () => {
    expect((await fit(dbscan, dataset('uniform', 600).matrix)).k).toBe(1);
  });

  test('keep repeated points apart', async () => {
    const points = Array.from(
      { length: 40 },
      (_, row) =>
        [
          [0, 0],
          [4, 1],
          [1, 7],
        ][row % 3],
    );
    expect((await fit(dbscan, matrixOf(points))).sizes).toEqual([14, 13, 13]);
  });

  test('repeat from a link', () =>
    runs.expectRepeatableFromResolved(dbscan, dataset('noisy', 500).matrix));

  test('are the eps marked on the k-distance curve', async () => {
    const { matrix } = dataset('moons', 3000);
    const { resolved } = await fit(dbscan, matrix);
    const curve = await kDistances(
      { ...matrix },
      { minPts: resolved.minPts, metric: 'euclidean' },
      context,
    );
    expect([curve.suggested, curve.sorted.length, curve.sampleSize]).toEqual([
      resolved.eps,
      400,
      2000,
    ]);
  });

  test('come with k-distances that count the row itself', async () => {
    const { sorted } = await kDistances(
      matrixOf([[0], [1], [3], [7]]),
      { minPts: 2, metric: 'manhattan' },
      context,
    );
    expect([...sorted]).toEqual([1, 1, 2, 4]);
  });
});

describe('advice', () => {
  test.each([
    [{ eps: 0.001 }, 'density.allNoise'],
    [{ eps: 0.15 }, 'density.mostlyNoise'],
    [{ eps: 100 }, 'density.oneCluster'],
    [{ eps: 1, minPts: 5000 }, 'density.allNoise'],
    [{ eps: 0.05, minPts: 1 }, 'density.crowded'],
  ])('mends %o', (settings, notice) =>
    runs.expectRemedy(dbscan, dataset('moons', 600).matrix, settings, notice, 2),
  );

  test('gives the share of noise', async () => {
    const run = await fit(dbscan, matrixOf([[0], [1], [2], [9]]), { eps: 1, minPts: 2 });
    expect(run.notices).toContainEqual({
      key: 'density.noiseShare',
      params: { count: 1, share: 0.25 },
    });
  });

  test('names a setting that makes no sense', async () => {
    await expect(fit(dbscan, matrixOf([[0]]), { eps: 0 })).rejects.toThrow('density.notPositive');
    await expect(fit(dbscan, matrixOf([[0]]), { minPts: 0 })).rejects.toThrow('dbscan.badMinPts');
  });
});

describe('steps', () => {
  test.each([
    [300, {}],
    [20_000, {}],
    [20_000, { eps: 0.03, minPts: 2 }],
  ])('stay watchable at %i rows with %o', async (rows, settings) => {
    const run = await fit(dbscan, dataset('noisy', rows).matrix, settings);
    expect(run.steps.length).toBeGreaterThanOrEqual(30);
    expect(run.steps.length).toBeLessThanOrEqual(150);
    await runs.expectCompleteSentences(run);
  });

  test('only ever add rows, and mark the frontier that they report', async () => {
    const run = await fit(dbscan, dataset('noisy', 400).matrix);
    let before = new Int32Array(400).fill(UNASSIGNED);
    for (const [index, { sentence }] of run.steps.entries()) {
      const { labels, marks } = await run.frameAt(index, context);
      expect(labels.every((label, row) => [before[row], run.labels[row]].includes(label))).toBe(
        true,
      );
      const frontier =
        sentence.key === 'dbscan.open' ? sentence.params.count : sentence.params.frontier;
      expect(marks.filter((mark) => mark === Mark.active).length).toBe(frontier ?? 0);
      before = labels;
    }
    expect(before).toEqual(run.labels);
  });
});
