import { describe, expect, test } from 'vitest';
import { squaredDistance } from '../../core/distance';
import { type Matrix, rowOf, takeRows } from '../../core/matrix';
import { flatOut } from '../../core/pace';
import { Cancelled } from '../../core/problem';
import { Random } from '../../core/random';
import { CellIndex } from '../../spatial/cells';
import { neighborGraph } from '../../spatial/neighbor-graph';
import reference from '../fixtures/umap.json';
import { fuzzyEdges } from './edges';
import { MOST_LAID_OUT, umap } from './umap';

/** Row i is in group i % count. Each group lies far out along an axis of its own. */
function groups(rows: number, count: number, dims = 8): Matrix {
  const random = new Random(rows);
  const values = new Float64Array(rows * dims).map(
    (_, at) => random.normal() + (at % dims === Math.floor(at / dims) % count ? 50 : 0),
  );
  return { rows, dims, values };
}

const lattice: Matrix = {
  rows: 64,
  dims: 6,
  values: new Float64Array(64 * 6).map((_, at) => (Math.floor(at / 6) >> (at % 6)) & 1),
};

const layOut = (matrix: Matrix, dims: 2 | 3 = 2, seed = 0) => umap(matrix, { dims, seed }, flatOut);

function nearestRow(picture: Matrix, position: Float64Array, except = -1): number {
  let [nearest, least] = [-1, Infinity];
  for (let row = 0; row < picture.rows; row++) {
    const apart = row === except ? Infinity : squaredDistance(position, rowOf(picture, row));
    if (apart < least) [nearest, least] = [row, apart];
  }
  return nearest;
}

test("the fuzzy graph is umap-learn's", async () => {
  const { rows, dims, values, weights } = reference;
  const matrix = { rows, dims, values: Float64Array.from(values) };
  const graph = await neighborGraph(matrix, await CellIndex.build(matrix, flatOut), 14, flatOut);
  const edges = await fuzzyEdges(graph, flatOut);
  expect(edges.weights).toHaveLength(weights.flat().filter(Boolean).length / 2);
  edges.weights.forEach((weight, i) =>
    expect(weight).toBeCloseTo(weights[edges.heads[i]][edges.tails[i]], 3),
  );
});

describe.each([2, 3] as const)('in %i dimensions', (dims) => {
  test.each([
    ['one row', groups(1, 1)],
    ['five rows', groups(5, 1)],
    ['one column', groups(40, 1, 1)],
    ['one row repeated', takeRows(groups(1, 1), new Int32Array(50))],
    ['tied distances', lattice],
    ['groups that share no neighbours', groups(120, 4)],
  ])('%s: a finite picture, the same for the same seed', async (_, matrix) => {
    const { picture } = await layOut(matrix, dims);
    expect(picture.values).toHaveLength(matrix.rows * dims);
    expect(picture.values.every(Number.isFinite)).toBe(true);
    expect((await layOut(matrix, dims)).picture).toEqual(picture);
    expect((await layOut(matrix, dims, 1)).picture).not.toEqual(picture);
  });

  test('groups that PCA lays on top of each other come apart', async () => {
    const { picture } = await layOut(groups(400, 8), dims);
    for (let row = 0; row < picture.rows; row++) {
      expect(nearestRow(picture, rowOf(picture, row), row) % 8).toBe(row % 8);
    }
  });
});

test('copies of a row share its place, and do not move the others', async () => {
  const matrix = groups(60, 3);
  const copies = Array.from({ length: 1200 }, (_, row) => row % 60);
  const { picture } = await layOut(matrix);
  expect((await layOut(takeRows(matrix, copies))).picture).toEqual(takeRows(picture, copies));
});

test('a row is placed on itself, and a new point in its group', async () => {
  const matrix = groups(300, 3);
  const { picture, place } = await layOut(matrix);
  expect(place(rowOf(matrix, 17))).toEqual(rowOf(picture, 17));
  for (const row of [0, 1, 2]) {
    expect(nearestRow(picture, place(rowOf(groups(3, 3), row))) % 3).toBe(row);
  }
});

test('a large table is laid out on a sample, and the rest placed beside their groups', async () => {
  const matrix = groups(MOST_LAID_OUT + 5000, 4, 4);
  let watched = 0;
  const watch = (look: () => Matrix) =>
    (watched ||= look().values.filter(Number.isFinite).length / 2);
  const { picture } = await umap(matrix, { dims: 2, seed: 0, watch }, flatOut);
  expect([watched, picture.rows]).toEqual([MOST_LAID_OUT, matrix.rows]);
  for (const row of new Random(1).sample(matrix.rows, 50)) {
    expect(nearestRow(picture, rowOf(picture, row), row) % 4).toBe(row % 4);
  }
}, 60_000);

test('the layout stops when it is cancelled', async () => {
  let epochs = 0;
  const pace = { ...flatOut, due: () => epochs > 2, rest: () => Promise.reject(new Cancelled()) };
  const work = umap(groups(50, 2), { dims: 2, seed: 0, watch: () => epochs++ }, pace);
  await expect(work).rejects.toBeInstanceOf(Cancelled);
  expect(epochs).toBe(3);
});
