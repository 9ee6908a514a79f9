import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DisjointSets } from '../core/disjoint-sets';
import { distance } from '../core/distance';
import { rowOf } from '../core/matrix';
import { flatOut } from '../core/pace';
import { localPool } from '../core/pool';
import { context, dataset, latticePoints, matrixOf, plainMetrics } from '../methods/testing/runs';
import { nearestRows } from './nearest-rows';
import { spanningTree } from './spanning-tree';
import { Tree } from './tree';

const ascending = (values) => [...values].sort((a, b) => a - b);

function primLengths(count, lengthOf) {
  const waiting = new Map(Array.from({ length: count }, (_, row) => [row, Infinity]));
  const lengths = [];
  for (let last = 0; waiting.delete(last) && waiting.size > 0;) {
    for (const [row, least] of waiting) waiting.set(row, Math.min(least, lengthOf(last, row)));
    [last] = [...waiting].reduce((a, b) => (b[1] < a[1] ? b : a));
    lengths.push(waiting.get(last));
  }
  return ascending(lengths);
}

test("nearest rows, core distances and the spanning tree are those of a full search and Prim's", async () => {
  const property = fc.asyncProperty(
    latticePoints,
    plainMetrics,
    fc.constantFrom(1, 2, 5, 20),
    async (points, metric, minSamples) => {
      const tree = await Tree.build({ ...matrixOf(points), metric }, flatOut);
      const gaps = points.map((a) => points.map((b) => distance(a, b, metric)));
      const count = Math.min(minSamples, points.length);
      const nearest = gaps.map((row) => ascending(row).slice(0, count));
      const found = await nearestRows(tree, minSamples, context);
      expect([...found.distances]).toEqual(nearest.flat());
      expect([...found.rows].map((row, i) => gaps[Math.floor(i / count)][row])).toEqual(
        nearest.flat(),
      );

      const { core, from, to, lengths } = await spanningTree(tree, minSamples, context);
      expect([...core]).toEqual(nearest.map((row) => row.at(-1)));
      const lengthOf = (a, b) => Math.max(gaps[a][b], core[a], core[b]);
      expect([...from].map((a, edge) => lengthOf(a, to[edge]))).toEqual([...lengths]);
      expect(ascending(lengths)).toEqual(primLengths(points.length, lengthOf));
      const sets = new DisjointSets(points.length);
      expect(from.every((a, edge) => sets.join(a, to[edge]))).toBe(true);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test('the spanning tree is the same on any number of cores', async () => {
  const { matrix } = dataset('blobs', 10_100, { d: 4 });
  const tree = await Tree.build({ ...matrix, metric: 'euclidean' }, flatOut);
  const [alone, shared] = [
    await spanningTree(tree, 5, context),
    await spanningTree(tree, 5, { ...context, pool: localPool(3) }),
  ];
  for (const part of ['from', 'to', 'lengths'])
    expect(shared[part].join()).toBe(alone[part].join());
});

test.each(['euclidean', 'manhattan'])(
  'joins far groups in many dimensions by their shortest %s links',
  async (metric) => {
    const { matrix } = dataset('blobs', 300, { d: 12, centers: 9, std: 2 });
    const { lengths } = await spanningTree(
      await Tree.build({ ...matrix, metric }, flatOut),
      1,
      context,
    );
    const lengthOf = (a, b) => distance(rowOf(matrix, a), rowOf(matrix, b), metric);
    expect(ascending(lengths)).toEqual(primLengths(matrix.rows, lengthOf));
  },
);
