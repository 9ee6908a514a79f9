import { expect, test } from 'vitest';
import { clustersAt, cutFor, layOutCondensed, layOutDendrogram, splitHeights } from './layout';

const branches = [
  [null, 10, 7],
  [0, 6, 3],
  [0, 4, 0],
  [1, 5, 0],
  [1, 1, 0],
].map(([parent, size, height]) => ({ parent, size, height, cluster: -1 }));

test('a fork stands midway between its sides', () => {
  expect(layOutDendrogram(branches, 2).placed.map(({ x }) => x)).toEqual([1.25, 0.5, 2, 0, 1]);
});

test('the cut drawn for k is one that gives k', () => {
  const heights = splitHeights(branches);
  const cuts = [1, 2, 3].map((k) => cutFor(heights, k, 8));
  expect(cuts).toEqual([7.5, 5, 1.5]);
  expect(cuts.map((cut) => clustersAt(heights, cut))).toEqual([1, 2, 3]);
});

test('the leaves of a condensed tree do not overlap, and fit its width', () => {
  const { placed, width } = layOutCondensed(branches);
  const edges = [3, 4, 2].flatMap((leaf) =>
    [-0.5, 0.5].map((side) => placed[leaf].x + side * placed[leaf].size),
  );
  expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  expect(edges.at(-1) - edges[0]).toBeCloseTo(width);
});
