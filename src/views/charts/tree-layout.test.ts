import { expect, test } from 'vitest';
import { layOutTree } from './tree-layout';

const branch = (parent, step, cluster) => ({ parent, step, cluster, size: 1, sse: 0 });
const tree = [
  branch(null, 0, 0),
  branch(0, 2, 0),
  branch(0, 2, 1),
  branch(1, 4, 0),
  branch(1, 4, 2),
];
const leavesAt = (step) =>
  layOutTree(tree, step)
    .nodes.filter(({ leaf }) => leaf)
    .map(({ branch: { cluster }, line, active }) => [cluster, line, active]);

test('a split is marked the step before it happens, and puts its halves side by side', () => {
  expect(leavesAt(0)).toEqual([[0, 0, false]]);
  expect(leavesAt(3)).toEqual([
    [0, 0, true],
    [1, 1, false],
  ]);
  expect(leavesAt(4)).toEqual([
    [0, 0, true],
    [2, 1, true],
    [1, 2, false],
  ]);
});

test('the picture has the finished tree’s size from the start', () => {
  expect(layOutTree(tree, 0)).toMatchObject({ depth: 2, lines: 3 });
});
