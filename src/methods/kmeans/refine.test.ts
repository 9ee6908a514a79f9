import { expect, test } from 'vitest';
import { Random } from '../../core/random';
import { MERGE_RULES } from './params';
import { FIVE_POINTS, canonical, fit, pointsOf, context } from './testing/fits';
import { plainNearest } from './testing/oracle';

/** Tight blobs on a grid, listed blob by blob so that the first rows are a very bad start. */
function grid(side, rowsEach) {
  const random = new Random(side);
  const truth = Array.from({ length: side * side * rowsEach }, (_, row) =>
    Math.floor(row / rowsEach),
  );
  const points = truth.map((blob) =>
    [blob % side, Math.floor(blob / side)].map((x) => 10 + x + 0.05 * random.normal()),
  );
  return { points, truth };
}

test.each(MERGE_RULES)('merging by %s takes the five points from 26.5 to 16/3', async (merge) => {
  for (let seed = 0; seed < 20; seed++) {
    const run = await fit(FIVE_POINTS, { k: 2, init: 'first', merge, seed });
    const optimum = run.steps.findIndex(({ kind }) => kind === 'converged');
    expect(run.steps[optimum].sse).toBeCloseTo(26.5, 12);
    expect(run.steps.slice(optimum + 1, optimum + 3).map(({ kind }) => kind)).toEqual([
      'split',
      'merge',
    ]);
    expect(run.sse).toBeCloseTo(16 / 3, 12);
  }
});

test.each([
  { merge: 'sse', metric: 'euclidean' },
  { merge: 'nearest', metric: 'euclidean' },
  { merge: 'sse', metric: 'manhattan' },
])('finds 36 blobs that Lloyd alone misses, with %j', async (settings) => {
  const { points, truth } = grid(6, 20);
  for (let seed = 0; seed < 5; seed++) {
    const start = { ...settings, k: 36, init: 'random', seed };
    expect(canonical((await fit(points, { ...start, refine: false })).labels)).not.toEqual(truth);
    expect(canonical((await fit(points, start)).labels)).toEqual(truth);
  }
});

test('centres that a move leaves alone keep their index and their trail', async () => {
  const run = await fit(grid(6, 20).points, { k: 36, init: 'random' });
  const index = run.steps.findIndex(({ kind }) => kind === 'merge');
  const [grown, merged] = [index - 1, index].map((at) =>
    pointsOf(run.steps[at].centers, 2).map(String),
  );
  const { trails, shapes } = await run.frameAt(index, context);
  const stayed = [...merged.keys()].filter((c) => grown.slice(0, 36).includes(merged[c]));
  expect(stayed.length).toBeGreaterThan(25);
  for (const c of stayed) {
    expect(merged[c]).toBe(grown[c]);
    expect(trails[c].length).toBeGreaterThan(2);
  }
  expect(shapes.filter(({ type }) => type === 'line')).toHaveLength(10);
});

test('a large table is searched on a sample, and keeps a tiny distant cluster', async () => {
  const { points, truth } = grid(4, 2500);
  points.push([900, 900]);
  const start = [...points.slice(0, 16), [900, 900]];
  const run = await fit(points, { init: 'manual', start });
  expect(run.steps.some(({ sentence }) => sentence.key === 'kmeans.split.sample')).toBe(true);
  expect(canonical(run.labels)).toEqual([...truth, 16]);
  expect([...run.labels]).toEqual(plainNearest(points, pointsOf(run.centers, 2)));
});

test.each([2500, 6000])(
  'finds small groups beside clusters of %i rows, which cost more',
  async (large) => {
    const random = new Random(large);
    const truth = [large, large, large, 20, 20, 20, 20, 20].flatMap((size, group) =>
      Array.from({ length: size }, () => group),
    );
    const points = truth.map((group) =>
      Array.from(
        { length: 16 },
        (_, j) => (j === group ? Math.sqrt(large) / 2 : 0) + random.normal(),
      ),
    );
    const run = await fit(points, { k: 8, init: 'first' });
    expect(canonical(run.labels)).toEqual(truth);
    expect(run.steps.some(({ sentence }) => sentence.key === 'kmeans.split.outlying')).toBe(true);
  },
);
