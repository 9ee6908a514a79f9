import { describe, expect, test } from 'vitest';
import { clusterOf } from '../apply-rule';
import { METRICS, distance } from '../../core/distance';
import { flatOut } from '../../core/pace';
import '../texts';
import { loadTranslator } from '../../messages/translator';
import { UNASSIGNED } from '../run';
import { DEFAULT_FIT } from '../settings';
import { STARTS } from './params';
import { withFitter } from './fitter';
import {
  FIVE_POINTS,
  blobs,
  canonical,
  fit,
  matrixOf,
  plainFrom,
  pointsOf,
  restless,
  context,
} from './testing/fits';
import { plainNearest, plainSse } from './testing/oracle';

const translate = await loadTranslator('en');
const textbook = { k: 2, init: 'first', refine: false };
const overlapping = blobs({ rows: 300, count: 6, spread: 2, seed: 5 });
const kindsOf = ({ steps }) => steps.map(({ kind }) => kind);

describe('results', () => {
  test('the five points stop at their local optimum', async () => {
    const run = await fit(FIVE_POINTS, textbook);
    expect([...run.centers]).toEqual([2.5, 2, 2, 0]);
    expect([...run.labels]).toEqual([0, 1, 1, 1, 0]);
    expect(run).toMatchObject({ k: 2, sse: 26.5, sizes: [2, 3], iterations: 2, notices: [] });
    expect(clusterOf(run.rule, Float64Array.of(4, 3))).toBe(0);
  });

  test.each(STARTS)('three distinct rows give three clusters at once, from %s', async (init) => {
    const points = Array.from({ length: 40 }, (_, row) => [0.1 * (row % 3), 0.7]);
    const run = await fit(points, { k: 5, init, start: points.slice(0, 5) });
    expect(run).toMatchObject({ k: 3, sse: 0, sizes: [14, 13, 13] });
    expect(kindsOf(run)).toEqual(['seed', 'done']);
    expect(run.notices.map((notice) => translate(notice))).toEqual([
      'Only 3 distinct rows exist, so there are 3 clusters instead of 5.',
    ]);
  });

  test.each(STARTS)('as many clusters as distinct rows leave no error, from %s', async (init) => {
    const points = Array.from({ length: 40 }, (_, row) => [0.1 * Math.floor(row / 8), 0.7]);
    const run = await fit(points, { k: 5, init, start: points.slice(0, 5) });
    expect(run).toMatchObject({ sse: 0, sizes: [8, 8, 8, 8, 8], notices: [] });
  });

  test.each(METRICS)('one row, or rows of zeros, make one cluster by %s', async (metric) => {
    expect((await fit([[3, 4]], { k: 1, metric })).sizes).toEqual([1]);
    expect((await fit([[0], [0], [0]], { k: 2, metric })).sizes).toEqual([3]);
  });

  test('an empty centre jumps to the furthest row, as a step of its own', async () => {
    const run = await fit(
      FIVE_POINTS,
      plainFrom([
        [0, 0],
        [0, 0],
      ]),
    );
    const [, , jump, update] = run.steps;
    expect([jump.kind, ...jump.centers]).toEqual(['relocate', 0, 0, 5, 2]);
    expect([update.kind, ...update.centers]).toEqual(['update', 1.5, 0.5, 5, 2]);
  });

  test('a run stopped after one iteration still labels by the final centres', async () => {
    const run = await fit(overlapping, { ...textbook, k: 6, maxIter: 1 });
    const centers = pointsOf(run.centers, 2);
    expect([...run.labels]).toEqual(plainNearest(overlapping, centers));
    expect(run.sse).toBeCloseTo(plainSse(overlapping, centers, run.labels), 9);
    expect(translate(run.steps.at(-1).sentence)).toContain('the limit of 1 iteration was reached');
  });

  test('a centre that ends a cut-short run with no rows is dropped', async () => {
    const run = await fit([[0], [1], [9], [10]], { ...plainFrom([[-4], [5], [14]]), maxIter: 1 });
    expect([run.k, [...run.labels], [...run.centers]]).toEqual([2, [0, 0, 1, 1], [0, 10]]);
    expect(run.notices.at(-1).key).toBe('kmeans.notice.empty');
  });

  test('a tolerance stops the run at the first update that moves no further', async () => {
    const run = await fit(overlapping, { ...textbook, k: 9, tol: 0.2 });
    const updates = run.steps.filter(({ kind }) => kind === 'update');
    const small = updates.map(({ sentence }) => sentence.params.shift <= 0.2);
    expect(small.indexOf(true)).toBe(run.iterations - 1);
    expect(translate(run.steps.at(-1).sentence)).toContain('no centre moved further than 0.2');
  });

  test.each([
    ['shifted by 1e9', (x) => x + 1e9],
    ['multiplied by 1e-9', (x) => x * 1e-9],
  ])('separated blobs %s keep their partition', async (_, change) => {
    const points = blobs({ rows: 200, count: 4, spread: 0.1 }).map((point) => point.map(change));
    expect(canonical((await fit(points, { k: 4 })).labels)).toEqual(
      points.map((_, row) => row % 4),
    );
  });

  test('one column works', async () => {
    const run = await fit([[1], [2], [3], [11], [12], [13]], { k: 2 });
    expect([run.sse, run.centers.toSorted()]).toEqual([4, Float64Array.of(2, 12)]);
  });

  test('the farthest start takes the row furthest from the centres before it', async () => {
    const { steps } = await fit(overlapping, { k: 5, init: 'farthest' });
    const seeds = pointsOf(steps[4].centers, 2);
    for (let count = 1; count < 5; count++) {
      const earlier = seeds.slice(0, count);
      const gaps = overlapping.map((point) =>
        plainSse([point], earlier, plainNearest([point], earlier)),
      );
      expect(seeds[count]).toEqual(overlapping[gaps.indexOf(Math.max(...gaps))]);
    }
  });

  test('bounds skip distances and change nothing else', async () => {
    const on = await fit(overlapping, { ...textbook, k: 8 });
    const off = await fit(overlapping, { ...textbook, k: 8, bounds: false });
    expect(on.steps).toEqual(off.steps);
    expect(off.distances).toBe(300 * 8 * off.iterations);
    expect(on.distances).toBeLessThan(off.distances / 2);
  });

  test.each([
    [[[1, 2]], { init: 'manual' }, 'kmeans.noStart'],
    [[[1, 2]], plainFrom([[1]]), 'kmeans.badStart'],
    [[[1, 2]], { k: 257 }, 'kmeans.tooManyCenters'],
    [[[1e200], [1]], { k: 2 }, 'kmeans.tooLarge'],
  ])('%j with %j is refused', async (points, settings, key) => {
    await expect(fit(points, settings)).rejects.toMatchObject({ detail: { key } });
  });
});

describe('the timeline', () => {
  test('tells each step with its numbers', async () => {
    const { steps } = await fit(FIVE_POINTS, textbook);
    const told = ({ sentence, row }) =>
      translate(sentence.key, { ...sentence.params, name: 'ABCDE'[row] });
    expect(steps.map(told)).toEqual([
      'Centre 0 starts on A; 1 more to place.',
      'Centre 1 starts on B; none is left to place.',
      'All 5 points joined their nearest centre; SSE is 51.',
      'Each centre moved to the mean of its points, by at most 2.5; SSE fell 48%.',
      'No point changed cluster; SSE is 26.5.',
      'Stopped because no point changed cluster in iteration 2; SSE is 26.5.',
    ]);
  });

  test.each([
    ['blobs', overlapping],
    ['blobs and an outlier', [...overlapping, [1e13, 0]]],
  ])('every step’s SSE is a recount of its frame, for %s', async (_, points) => {
    const run = await fit(points, { k: 7, init: 'random', seed: 1 });
    expect(kindsOf(run)).toContain('merge');
    for (const [index, { kind, sse }] of run.steps.entries()) {
      const { labels, centers } = await run.frameAt(index, context);
      if (kind === 'seed') expect(new Set(labels)).toEqual(new Set([UNASSIGNED]));
      else {
        expect(sse / plainSse(points, pointsOf(centers, 2), labels)).toBeCloseTo(1, 9);
      }
    }
    expect((await run.frameAt(run.steps.length - 1, context)).labels).toEqual(run.labels);
  });

  test.each(['manhattan', 'cosine'])('by %s, steps give the summed distance', async (metric) => {
    const points = [...overlapping, [0, 0]];
    const run = await fit(points, {
      ...plainFrom([
        [0, 0],
        [1, 2],
        [-3, 1],
      ]),
      metric,
    });
    for (const [index, { sentence, sse }] of [...run.steps.entries()].slice(1)) {
      const frame = await run.frameAt(index, context);
      const centers = pointsOf(frame.centers, 2);
      // By cosine, a zero row is as far from one centre as from another, and is not counted.
      const counted = metric === 'cosine' ? overlapping : points;
      const gaps = counted.map((point, row) => distance(point, centers[frame.labels[row]], metric));
      expect(sentence.params.cost).toBeCloseTo(
        gaps.reduce((a, b) => a + b),
        8,
      );
      expect(sse).toBeUndefined();
    }
  });

  test('trails follow each centre from its start', async () => {
    const { trails } = await (await fit(FIVE_POINTS, textbook)).frameAt(5, context);
    expect(trails.map((trail) => [...trail])).toEqual([
      [0, 2, 2.5, 2],
      [0, 0, 2, 0],
    ]);
  });

  test('many seeds share a few steps', async () => {
    const run = await fit(overlapping, { k: 256 });
    expect(kindsOf(run).lastIndexOf('seed')).toBeLessThan(12);
    expect(Math.min(...run.sizes)).toBeGreaterThan(0);
    expect(run.k).toBe(256);
  });

  test('restarts show the winning start, and say so', async () => {
    const settings = { k: 6, init: 'random', refine: false };
    const run = await fit(overlapping, { ...settings, restarts: 8 });
    const told = run.steps.find(({ sentence }) => sentence.key === 'kmeans.restart');
    expect(run.sse).toBeLessThan((await fit(overlapping, settings)).sse);
    expect((await fit(overlapping, plainFrom(pointsOf(told.centers, 2)))).labels).toEqual(
      run.labels,
    );
  });

  test('progress only rises, and ends at 1', async () => {
    const shares = [];
    const pace = { ...flatOut, progress: (share) => shares.push(share) };
    await fit(overlapping, { k: 6, restarts: 2 }, { ...context, pace });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(new Set(shares).size).toBeGreaterThan(5);
    expect(shares.at(-1)).toBe(1);
  });
});

test('fitters that are alive together each give what kmeans gives', async () => {
  const variants = METRICS.flatMap((metric) =>
    [3, 8].map((k) => ({ ...DEFAULT_FIT, metric, k, restarts: 2 })),
  );
  const check = (points) =>
    withFitter(matrixOf(points), restless(), async (fitter) => {
      const fitted = await Promise.all(variants.map((settings) => fitter.fit(settings)));
      for (const [i, settings] of variants.entries()) {
        const { k, centers, labels, sizes, sse } = await fit(points, settings);
        expect(fitted[i]).toEqual({ k, centers, labels, sizes, sse });
      }
    });
  await Promise.all([check(overlapping), check(blobs({ rows: 90, dims: 7, count: 3 }))]);
});
