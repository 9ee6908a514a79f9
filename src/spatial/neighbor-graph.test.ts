import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../core/distance';
import { type Matrix, rowOf } from '../core/matrix';
import { flatOut } from '../core/pace';
import { Random } from '../core/random';
import { CellIndex } from './cells';
import { neighborGraph } from './neighbor-graph';

const COUNT = 6;

function cloud(rows: number, dims: number, seed: number, size = 1, origin = 0): Matrix {
  const random = new Random(seed);
  const values = new Float64Array(rows * dims).map(() => origin + size * random.normal());
  return { rows, dims, values };
}

const graphOf = async (matrix: Matrix) =>
  neighborGraph(matrix, await CellIndex.build(matrix, flatOut), COUNT, flatOut);

function plainNeighbors(matrix: Matrix, row: number) {
  return Array.from({ length: matrix.rows }, (_, other) => ({
    other,
    apart: distance(rowOf(matrix, row), rowOf(matrix, other), 'euclidean'),
  }))
    .filter(({ other }) => other !== row)
    .sort((a, b) => a.apart - b.apart)
    .slice(0, COUNT);
}

test('a small table gets its true neighbours, at any size and origin', async () => {
  const scales = fc.constantFrom([1, 0], [1, 1e9], [1e-30, 0], [1e100, 0]);
  const sizes = [fc.integer({ min: 1, max: 700 }), fc.integer({ min: 1, max: 40 })] as const;
  await fc.assert(
    fc.asyncProperty(...sizes, scales, async (rows, dims, [size, origin]) => {
      const matrix = cloud(rows, dims, rows, size, origin);
      const { neighbors, distances } = await graphOf(matrix);
      for (const row of new Random(1).sample(rows, 10)) {
        const expected = plainNeighbors(matrix, row);
        const found = neighbors.subarray(row * COUNT, (row + 1) * COUNT).filter((id) => id >= 0);
        expect(found).toHaveLength(expected.length);
        expected.forEach(({ apart }, rank) => {
          const real = distance(rowOf(matrix, row), rowOf(matrix, found[rank]), 'euclidean');
          expect(real / size).toBeCloseTo(apart / size, 4);
          expect(distances[row * COUNT + rank] / size).toBeCloseTo(apart / size, 4);
        });
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a table of more cells than are probed gets nearly all of its true neighbours', async () => {
  const matrix = cloud(9000, 10, 2);
  const { neighbors } = await graphOf(matrix);
  const hits = [...new Random(1).sample(matrix.rows, 40)].flatMap((row) =>
    plainNeighbors(matrix, row).filter(({ other }) =>
      neighbors.subarray(row * COUNT, (row + 1) * COUNT).includes(other),
    ),
  );
  expect(hits.length / (40 * COUNT)).toBeGreaterThan(0.95);
});

test('one huge value leaves the other rows their neighbours', async () => {
  const matrix = cloud(300, 4, 3);
  matrix.values[0] = 1e60;
  const { neighbors, distances } = await graphOf(matrix);
  expect([...neighbors.subarray(COUNT, 2 * COUNT)]).toEqual(
    plainNeighbors(matrix, 1).map(({ other }) => other),
  );
  expect(distances.every(Number.isFinite)).toBe(true);
});
