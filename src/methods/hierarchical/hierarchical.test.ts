import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance } from '../../core/distance';
import { flatOut } from '../../core/pace';
import { Random } from '../../core/random';
import { mergesAlong } from '../shared/merges';
import { context, dataset, fit, matrixOf, refusingWork } from '../testing/runs';
import { agglomerate } from './agglomerate';
import { followChains } from './chain';
import cases from './fixtures/scipy.json';
import { hierarchical } from './hierarchical';
import { WardLinker } from './ward-linker';

const LINKAGES = ['ward', 'average', 'complete', 'single'];

/** Numbers clusters by their first rows, so that equal partitions are equal lists. */
const inOrderSeen = (labels) => {
  const seen = [...new Set(labels)];
  return [...labels].map((label) => seen.indexOf(label));
};
const heightsOf = async (points, linkage, metric = 'euclidean') =>
  (await agglomerate(matrixOf(points), linkage, metric, context)).merges.heights;

function expectClose(found, expected) {
  expect(found).toHaveLength(expected.length);
  expect(Math.max(0, ...expected.map((value, i) => Math.abs(found[i] - value)))).toBeLessThan(1e-8);
}

describe.each(cases)('equals SciPy on $name', ({ points, metric, trees }) => {
  test.each(trees)('$linkage', async ({ linkage, heights, cuts }) => {
    expectClose(await heightsOf(points, linkage, metric), heights);
    const matrix = matrixOf(points);
    for (const [k, labels] of Object.entries(cuts)) {
      const run = await fit(hierarchical, matrix, { linkage, metric, k: Number(k) });
      expect(inOrderSeen(run.labels)).toEqual(inOrderSeen(labels));
    }
  });
});

test.each([
  ['single', [1, 2, 4]],
  ['complete', [1, 3, 7]],
  ['average', [1, 2.5, 17 / 3]],
  ['ward', [1, Math.sqrt(25 / 3), Math.sqrt(289 / 6)]],
])('%s linkage merges 0, 1, 3 and 7 at the heights worked by hand', async (linkage, heights) => {
  expectClose(await heightsOf([[0], [1], [3], [7]], linkage), heights);
});

test("Ward's method on the k-d tree gives the matrix's heights, with copies as weights", async () => {
  const shapes = fc.record({
    rows: fc.integer({ min: 1, max: 400 }),
    dims: fc.constantFrom(1, 2, 5, 20),
    seed: fc.nat(),
  });
  const property = fc.asyncProperty(shapes, async ({ rows, dims, seed }) => {
    const random = new Random(seed);
    const points = Array.from({ length: rows }, () =>
      Array.from({ length: dims }, () => random.normal()),
    );
    const sizes = Int32Array.from(points, () => 1 + random.below(3));
    const linker = new WardLinker(matrixOf(points), sizes);
    await linker.pack(
      sizes.map((_, leaf) => leaf),
      flatOut,
    );
    const { heights } = await mergesAlong(await followChains(linker, rows, flatOut), flatOut);
    const copies = points.flatMap((point, row) => Array(sizes[row]).fill(point));
    expectClose(heights, (await heightsOf(copies, 'ward')).slice(copies.length - rows));
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test.each(LINKAGES)(
  '%s cuts tied heights into exactly k clusters, the same each time',
  async (linkage) => {
    const grid = Array.from({ length: 36 }, (_, i) => [i % 6, Math.floor(i / 6)]);
    for (const k of [2, 5, 11, 36]) {
      const run = await fit(hierarchical, matrixOf(grid), { linkage, k });
      expect(new Set(run.labels).size).toBe(k);
      expect((await fit(hierarchical, matrixOf(grid), { linkage, k })).labels).toEqual(run.labels);
    }
  },
);

test('single linkage is exact on 50,000 points along a line', async () => {
  const matrix = matrixOf(Array.from({ length: 50_000 }, (_, i) => [i + i * i * 1e-6]));
  const run = await fit(hierarchical, matrix, { linkage: 'single', k: 3 });
  expect(run.sizes.toSorted((a, b) => a - b)).toEqual([1, 1, 49_998]);
  expect(run.notices).toEqual([]);
  expect((await run.hierarchy(context)).branches[0].size).toBe(50_000);
});

test('above the exact limit it builds on small clusters, and says so', async () => {
  const { matrix, score } = dataset('blobs', 21_000, { std: 0.4 });
  const run = await fit(hierarchical, matrix, { linkage: 'average', k: 5 });
  expect(run.notices.map(({ key }) => key)).toEqual(['hierarchical.inexact']);
  expect(score(run)).toBeGreaterThan(0.99);
});

test('many copies of few rows are clustered exactly, and never parted', async () => {
  const matrix = matrixOf(Array.from({ length: 30_000 }, (_, i) => [[0, 1, 3, 7][i % 4]]));
  const run = await fit(hierarchical, matrix, { linkage: 'complete', k: 6 });
  expect(run.sizes).toEqual([7500, 7500, 7500, 7500]);
  expect(run.notices.map(({ key }) => key)).toEqual(['kmeans.notice.distinct']);
});

test('another k is cut from the held tree', async () => {
  const { matrix } = dataset('blobs', 500);
  await expect(fit(hierarchical, matrix, { k: 3 }, refusingWork)).rejects.toThrow('to be 1');
  await fit(hierarchical, matrix, { k: 3 });
  expect((await fit(hierarchical, matrix, { k: 8 }, refusingWork)).k).toBe(8);
});

test("the dendrogram's branches hold the rows of their clusters", async () => {
  const run = await fit(hierarchical, dataset('blobs', 500).matrix, { k: 4 });
  const { branches, branchOf } = await run.hierarchy(context);
  expect(branchOf.map((branch) => branches[branch].cluster)).toEqual(run.labels);
  for (let first = 1; first < branches.length; first += 2) {
    expect(branches[first].size + branches[first + 1].size).toBe(
      branches[branches[first].parent].size,
    );
  }
});

test('under single linkage, the link of a merge is as long as its height', async () => {
  const { points } = cases[0];
  const run = await fit(hierarchical, matrixOf(points), { linkage: 'single', k: 2 });
  const step = run.steps.length - 2;
  const [a, b] = (await run.frameAt(step, context)).shapes.at(-1).pairs;
  expect(distance(points[a], points[b], 'euclidean')).toBeCloseTo(
    run.steps[step].sentence.params.height,
    12,
  );
});
