import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import type { Feature } from '../prepare/prepared';
import { centerAnchors, coreAnchors, partsByColumn } from './prediction';

const features = ['a', 'b'].map((column): Feature => ({
  type: 'number',
  column,
  log: false,
  fill: null,
  offset: 10,
  spread: 2,
}));
const point = Float64Array.of(3, 4);
const pairs = (anchors) => anchors.map(({ cluster, distance }) => [cluster, distance]);

test('centres are listed nearest first, by the run’s distance', () => {
  const centers = { rows: 2, dims: 2, values: Float64Array.of(0, 0, 9, 4) };
  expect(pairs(centerAnchors(point, centers, 'euclidean'))).toEqual([
    [0, 5],
    [1, 6],
  ]);
  expect(pairs(centerAnchors(point, centers, 'manhattan'))).toEqual([
    [1, 6],
    [0, 7],
  ]);
});

test('each cluster is measured by its nearest core row, however near a border row is', async () => {
  const matrix = { rows: 4, dims: 1, values: Float64Array.of(0, 1, 2, 5) };
  const found = await coreAnchors(
    Float64Array.of(2.5),
    matrix,
    (row) => [0, 0, -1, 1][row],
    'euclidean',
    flatOut,
  );
  expect(pairs(found)).toEqual([
    [0, 1.5],
    [1, 2.5],
  ]);
});

test.each([
  ['euclidean', [0, 0], 16 / 25],
  ['manhattan', [0, 0], 4 / 7],
  // The directions are (0.6, 0.8) and (1, 0).
  ['cosine', [7, 0], 0.64 / 0.8],
] as const)('columns share out a %s distance', (metric, anchor, share) => {
  const [first, second] = partsByColumn(features, point, Float64Array.from(anchor), metric);
  expect(first).toEqual({ column: 'b', point: 18, anchor: 10, share: expect.closeTo(share, 12) });
  expect(second.share).toBeCloseTo(1 - share, 12);
});
