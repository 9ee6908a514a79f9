import { expect, test } from 'vitest';
import { layOutSplits } from './splits';

const links = (...given: number[][]) => given.map(([from, to, rows]) => ({ from, to, rows }));
const levels = [
  { k: 1, sizes: [100], links: [] },
  { k: 2, sizes: [70, 30], links: links([0, 0, 70], [0, 1, 30]) },
  { k: 3, sizes: [30, 20, 50], links: links([0, 1, 20], [0, 2, 50], [1, 0, 30]) },
];

test('the larger part of a split keeps the colour and name, and the other gets a free colour', () => {
  const columns = layOutSplits(levels, 1, [4, 0]);
  expect(columns.map(({ nodes }) => nodes.map(({ slot }) => slot))).toEqual([
    [4],
    [4, 0],
    [0, 1, 4],
  ]);
  expect(columns[2].nodes.map(({ cluster }) => cluster)).toEqual([1, null, 0]);
});

test('parts lie beside the cluster that they came from', () => {
  expect(layOutSplits(levels, 1, [0, 1])[2].order).toEqual([1, 2, 0]);
});
