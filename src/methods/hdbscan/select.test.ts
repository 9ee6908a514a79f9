import { expect, test } from 'vitest';
import { flatOut } from '../../core/pace';
import { agreement } from '../../metrics/agreement';
import { spaceOf } from '../../spatial/space';
import { spanningTree } from '../../spatial/spanning-tree';
import { Tree } from '../../spatial/tree';
import { mergesAlong } from '../shared/merges';
import { context, matrixOf } from '../testing/runs';
import { condense } from './condense';
import cases from './fixtures/sklearn.json';
import { membersOf, mostStable, mostStableOf } from './select';

async function condensed(points, { minClusterSize, minSamples, metric }) {
  const tree = await Tree.build(await spaceOf(matrixOf(points), metric, flatOut), flatOut);
  const merges = await mergesAlong(await spanningTree(tree, minSamples, context), flatOut);
  return condense(merges, minClusterSize, flatOut);
}

test.each(cases)('agrees with scikit-learn: $name', async ({ points, settings, ...expected }) => {
  const tree = await condensed(points, settings);
  const chosen = mostStable(tree);
  const { labels, strengths } = membersOf(tree, chosen);
  // A row that is the last link between two clusters ties with both, and may go to either.
  const splits = new Set(tree.candidates.map(({ birth }) => birth));
  const untied = (_, row) => !splits.has(tree.densities[row]);
  const codes = expected.labels.filter(untied).map((label) => label + 1);
  expect(codes.length).toBeGreaterThan(0.9 * points.length);
  expect(
    agreement(labels.filter(untied), chosen.length, { codes, levels: Array(30).fill('') }).ari,
  ).toBe(1);
  const close = strengths.filter((value, row) => Math.abs(value - expected.strengths[row]) < 1e-4);
  expect(close.length / points.length).toBeGreaterThanOrEqual(0.99);
  expect(mostStableOf(tree, chosen.length)).toEqual(chosen);
});

test('k clusters are the most stable k of all that the tree offers', async () => {
  const { points, settings } = cases[2];
  const tree = await condensed(points, settings);
  const { candidates } = tree;
  const choices = (index) => {
    const [first, second] = candidates[index].children.map(choices);
    return [[index], ...(first ? first.flatMap((a) => second.map((b) => [...a, ...b])) : [])];
  };
  const total = (chosen) => chosen.reduce((sum, index) => sum + candidates[index].stability, 0);
  const leaves = (candidates.length + 1) / 2;
  expect(leaves).toBeGreaterThan(4);
  for (let k = 2; k <= leaves; k++) {
    const best = Math.max(
      ...choices(0)
        .filter(({ length }) => length === k)
        .map(total),
    );
    expect(mostStableOf(tree, k)).toHaveLength(k);
    expect(total(mostStableOf(tree, k))).toBeCloseTo(best, 9);
  }
  expect(mostStableOf(tree, 200)).toHaveLength(leaves);
});
