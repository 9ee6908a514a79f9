import { expect, test } from 'vitest';
import { clusterOf } from '../apply-rule';
import { METRICS } from '../../core/distance';
import { flatOut } from '../../core/pace';
import { Cancelled } from '../../core/problem';
import '../texts';
import { loadTranslator } from '../../messages/translator';
import {
  FIVE_POINTS,
  blobs,
  canonical,
  fit,
  matrixOf,
  messagingPool,
  pointsOf,
  restless,
  context,
} from '../kmeans/testing/fits';
import { plainSse } from '../kmeans/testing/oracle';
import { dataset, fit as fitMethod, refusingWork } from '../testing/runs';
import { bisecting } from './bisecting';

const translate = await loadTranslator('en');
const bisect = (points, settings, where = context) => fit(points, settings, where, bisecting);
const repeat = (count, point) => Array.from({ length: count }, () => point);

test('tells of each split, and records the tree', async () => {
  const run = await bisect(FIVE_POINTS, { k: 3 });
  expect(run.steps.map(({ kind }) => kind).join()).toBe(
    'start,candidates,bisect,candidates,bisect,done',
  );
  expect(translate(run.steps[3].sentence)).toBe(
    'Of 2 trial splits, cutting the cluster of 3 points would lower SSE most, by 2.833.',
  );
  const { branches } = await run.hierarchy(context);
  const splits = branches.filter(({ height }) => height > 0);
  // A height is the root of the mean squared distance, so this is the SSE before each cut.
  const figures = splits.map(({ size, height }) => `${size} ${(5 * height ** 2).toFixed(2)}`);
  expect(figures.toSorted()).toEqual(['2 0.50', '2 2.50', '3 5.33', '5 31.60']);
  const { shapes } = await run.frameAt(3, context);
  const lines = shapes.filter(({ type }) => type === 'line');
  expect(lines.filter(({ dashed }) => dashed)).toHaveLength(1);
  expect(lines).toHaveLength(2);
});

test('takes the split that gains most, not the cluster with the largest SSE', async () => {
  // The ring has SSE 40, of which a cut saves about 16; the pair has 32, and a cut saves it all.
  const ring = Array.from({ length: 40 }, (_, i) => [
    Math.cos((i * Math.PI) / 20),
    Math.sin((i * Math.PI) / 20),
  ]);
  const run = await bisect([...ring, [100, -4], [100, 4]], { k: 3 });
  expect(run.sizes.toSorted((a, b) => a - b)).toEqual([1, 1, 40]);
});

test('skips a largest cluster that is one repeated point', async () => {
  const run = await bisect([...repeat(5000, [0.1, 0.3]), [50, 0], [51, 0]], { k: 3 });
  expect(run.sizes.toSorted((a, b) => a - b)).toEqual([1, 1, 5000]);
  expect(run.sse).toBe(0);
});

test('stops with a notice when nothing is left to split', async () => {
  const run = await bisect([...repeat(20, [0.1]), ...repeat(20, [0.7])], { k: 5 });
  expect(run.k).toBe(2);
  expect(run.notices).toEqual([{ key: 'kmeans.notice.distinct', params: { count: 2, k: 5 } }]);
});

test.each(METRICS)('finds separated blobs by %s, and predicts their labels', async (metric) => {
  const points = blobs({ rows: 3000, dims: 5, count: 5, spread: 0.3 });
  const run = await bisect(points, { k: 5, metric });
  expect(canonical(run.labels)).toEqual(points.map((_, row) => row % 5));
  expect(run.sse / plainSse(points, pointsOf(run.centers, 5), run.labels)).toBeCloseTo(1, 10);
  expect(points.map((point) => clusterOf(run.rule, Float64Array.from(point)))).toEqual([
    ...run.labels,
  ]);
});

test('every step’s SSE is a recount of its frame, and prediction follows the cuts', async () => {
  const points = blobs({ rows: 6000, count: 3, spread: 4 });
  const run = await bisect(points, { k: 7 });
  for (const [index, { sse }] of run.steps.entries()) {
    const { labels, centers } = await run.frameAt(index, context);
    expect(sse / plainSse(points, pointsOf(centers, 2), labels)).toBeCloseTo(1, 10);
  }
  expect(points.map((point) => clusterOf(run.rule, Float64Array.from(point)))).toEqual([
    ...run.labels,
  ]);
});

test('a large table gives the same bits on any pool, and can be cancelled', async () => {
  const matrix = matrixOf(blobs({ rows: 11_000, dims: 100, count: 4, spread: 9 }));
  const pool = messagingPool(3);
  await expect(bisect(matrix, { k: 3 }, { pace: restless(30), pool })).rejects.toThrow(Cancelled);
  const shared = await bisect(matrix, { k: 3 }, { pace: flatOut, pool });
  expect(pool.calls).toContain('assign');
  expect(shared.steps).toEqual((await bisect(matrix, { k: 3 })).steps);
});

test('a smaller k is cut from the held tree, and is what a fresh fit gives', async () => {
  const { matrix } = dataset('blobs', 600);
  await fitMethod(bisecting, matrix, { k: 9 });
  const held = await fitMethod(bisecting, matrix, { k: 4 }, refusingWork);
  const fresh = await fitMethod(bisecting, { ...matrix }, { k: 4 });
  for (const part of ['labels', 'centers', 'steps', 'rule', 'distances']) {
    expect(held[part]).toEqual(fresh[part]);
  }
});
