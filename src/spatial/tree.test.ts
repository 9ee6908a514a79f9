import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../core/distance';
import { flatOut } from '../core/pace';
import { latticePoints, matrixOf, plainMetrics, radii } from '../methods/testing/runs';
import { Tree } from './tree';

const build = (points, metric) => Tree.build({ ...matrixOf(points), metric }, flatOut);

test('every search agrees with a look at every row', async () => {
  const property = fc.asyncProperty(
    latticePoints,
    radii,
    plainMetrics,
    async (points, radius, metric) => {
      const tree = await build(points, metric);
      for (const [first, ...rest] of points.slice(0, 8)) {
        const query = [first + 1, ...rest];
        const gaps = points.map((point) => distance(point, query, metric));
        const inside = [...points.keys()].filter((row) => gaps[row] <= radius);
        tree.aimAt(Float64Array.from(query));
        expect(Array.from(tree.list(radius).toSorted())).toEqual(inside);
        expect(tree.hasAtLeast(inside.length, radius)).toBe(true);
        expect(tree.hasAtLeast(inside.length + 1, radius)).toBe(false);
        expect(tree.sum(radius)).toBe(inside.length);
        expect([...tree.total]).toEqual(
          query.map((_, j) => inside.reduce((s, i) => s + points[i][j], 0)),
        );
        expect(tree.nearest()).toBe(gaps.indexOf(Math.min(...gaps)));
        const rank = Math.min(points.length, 7);
        expect(tree.rankedDistance(rank)).toBe(gaps.toSorted((a, b) => a - b)[rank - 1]);
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 80 });
});

test('a row is taken once, in portions, until the tree is restored', async () => {
  const tree = await build(
    Array.from({ length: 20_000 }, (_, row) => [row % 2]),
    'euclidean',
  );
  const taken = [];
  tree.aim(0);
  for (let count = tree.take(0.5); count > 0; count = tree.take(0.5)) {
    expect(count).toBeLessThan(10_000);
    taken.push(...tree.found.subarray(0, count));
  }
  expect(taken.sort((a, b) => a - b)).toEqual(Array.from({ length: 10_000 }, (_, i) => 2 * i));
  await tree.restore(flatOut);
  expect(tree.sum(1)).toBe(20_000);
});
