import { describe, expect, it } from 'vitest';
import { dbscan } from '../methods/dbscan/dbscan';
import { finish } from '../methods/run';
import { DEFAULT_FIT } from '../methods/settings';
import { Random } from '../core/random';
import { LANGUAGES, loadTranslator } from '../messages/translator';
import { sweepOf, contextOf } from './testing/sweeping';
import {
  blobsAt,
  FAMILIES,
  generated,
  gridOf,
  matrixOf,
  standardized,
  suiteTable,
  times,
} from './testing/tables';

const QUICK = { refs: 4 };

async function verdictOn(points, settings = {}) {
  const { verdict } = await sweepOf(matrixOf(points), { ...QUICK, ...settings });
  return { ...verdict, keys: verdict.sentences.map((sentence) => sentence.key) };
}

function drawn(rows, dims, draw, seed = 1) {
  const random = new Random(seed);
  return times(rows, () => times(dims, () => draw(random)));
}

const blobs = (centers, rowsEach) => blobsAt(centers, rowsEach, new Random(1));
const TRIANGLE = [
  [0, 0],
  [8, 0],
  [4, 7],
];

describe('separate clusters', () => {
  it.each(Object.keys(FAMILIES))('are counted on tables of the kind "%s"', async (family) => {
    for (const seed of [0, 1]) {
      const { k, matrix } = suiteTable(family, seed);
      expect((await sweepOf(matrix, QUICK)).verdict).toMatchObject({
        recommended: k,
        dbscan: null,
      });
    }
  });

  it('are found with confidence in the opening example, at any offset or scale', async () => {
    for (const move of [(x) => x, (x) => x + 1e9, (x) => x * 1e-9]) {
      expect(await verdictOn(generated('blobs').map((point) => point.map(move)))).toMatchObject({
        recommended: 5,
        offered: 5,
        confidence: 'high',
        extendTo: null,
        dbscan: null,
      });
    }
  });

  it('are counted on a 4 by 3 grid, where the gap rule stops early', async () => {
    const { verdict, picks } = await sweepOf(matrixOf(blobs(gridOf(4, 3, 10), 30)), QUICK);
    expect(picks.gap).toBeLessThan(4);
    expect(verdict.recommended).toBe(12);
    expect(verdict.sentences[1].params.picks).toContainEqual({
      key: 'assess.gapPicks',
      params: { k: picks.gap },
    });
  });

  it('are counted without a gap curve, and in one column', async () => {
    expect((await verdictOn(blobs(TRIANGLE, 50), { refs: 0 })).recommended).toBe(3);
    expect((await verdictOn(blobs([[0], [7], [15]], 60))).recommended).toBe(3);
  });

  it('come with a runner-up when they nest', async () => {
    const twice = [...TRIANGLE, ...TRIANGLE.map(([x, y]) => [x + 60, y])];
    expect(await verdictOn(blobs(twice, 40))).toMatchObject({ recommended: 6, runnerUp: 2 });
    expect((await verdictOn(blobs(TRIANGLE, 40))).runnerUp).toBeNull();
  });

  it('keep their centres when a stray row takes one', async () => {
    const verdict = await verdictOn([...blobs(TRIANGLE, 60), [200, 200]]);
    expect(verdict.recommended).toBe(4);
    expect(verdict.keys).toContain('assess.strays');
  });

  it('are counted when K-means would cut across them, with a warning', async () => {
    expect(await verdictOn(generated('stretched'))).toMatchObject({
      recommended: 3,
      confidence: 'low',
      dbscan: null,
      keys: expect.arrayContaining(['assess.cut']),
    });
  });
});

it('counts groups that touch, with less confidence', async () => {
  const corners = gridOf(2, 2, 7);
  const middle = blobs([[0, 0]], 80).map((point) => point.map((x) => 3.5 + 0.8 * x));
  expect((await verdictOn([...blobs(corners, 30), ...middle])).recommended).toBe(5);
  expect(await verdictOn(blobs(gridOf(2, 2, 3.6), 100))).toMatchObject({
    recommended: 4,
    confidence: 'medium',
  });
});

it('does not take one clump beside several that touch for two groups', async () => {
  const touching = [
    [0, 0],
    [3.4, 0],
    [0, 3.4],
    [3.8, 3.8],
    [7, 1.5],
  ];
  for (let seed = 0; seed < 5; seed++) {
    const points = blobsAt([...touching, [-6.5, 1.5]], 35, new Random(seed));
    const { recommended, keys } = await verdictOn(points);
    expect(keys).not.toContain('assess.cut');
    expect(recommended).toBeGreaterThan(1);
  }
});

describe('no cluster structure', () => {
  it.each([
    ['uniform noise', drawn(400, 2, (random) => random.uniform())],
    ['one column of noise', drawn(300, 1, (random) => random.uniform())],
    ['noise with more columns than rows', drawn(100, 300, (random) => random.uniform())],
    [
      'a stretched Gaussian',
      drawn(400, 2, (random) => random.normal()).map(([x, y]) => [5 * x + y, 5 * x - y]),
    ],
    ['answers on a five-point scale', standardized(drawn(300, 2, (random) => random.below(5)))],
    ['yes-or-no answers', drawn(300, 3, (random) => random.below(2))],
    ['one blob and a stray row', [...blobs([[0, 0]], 200), [200, 200]]],
  ])('is the verdict on %s, with an arbitrary split on offer', async (_name, points) => {
    const verdict = await verdictOn(points);
    expect(verdict).toMatchObject({ recommended: 1, dbscan: null, extendTo: null });
    expect([verdict.keys[0], verdict.keys.at(-1)]).toEqual(['assess.none', 'assess.arbitrary']);
    expect(verdict.offered).toBeGreaterThan(1);
  });

  it.each([1, 2, 3, 4])(
    'is the verdict on %i lognormal columns, despite the silhouette',
    async (dims) => {
      const spending = standardized(drawn(400, dims, (random) => Math.exp(random.normal()), dims));
      const { verdict, silhouette } = await sweepOf(matrixOf(spending), QUICK);
      expect(Math.max(...silhouette)).toBeGreaterThan(0.4);
      expect(verdict.recommended).toBe(1);
    },
  );
});

describe('curved shapes', () => {
  it.each([
    ['moons', 600],
    ['rings', 600],
    ['spirals', 600],
    ['moons', 30_000],
  ])('bring DBSCAN settings that follow %s in %i rows', async (name, n) => {
    const points = generated(name, { n });
    const verdict = await verdictOn(points, { refs: 2 });
    expect(verdict).toMatchObject({ recommended: 2, confidence: 'low', keys: ['assess.curved'] });
    const run = await finish(
      dbscan(matrixOf(points), { ...DEFAULT_FIT, ...verdict.dbscan }, contextOf()),
    );
    expect(run.k).toBe(2);
    expect(run.sizes[0] + run.sizes[1]).toBeGreaterThan(0.95 * n);
  });
});

describe('more clusters than the range', () => {
  it.each([
    [6, 6, 20],
    [4, 3, 5],
    [3, 1, 2],
  ])(
    'brings an offer to extend it far enough for %i by %i blobs from %i',
    async (across, down, kMax) => {
      const points = blobs(gridOf(across, down, 10), 15);
      const { extendTo, confidence, keys } = await verdictOn(points, { kMax });
      expect(confidence).toBe('low');
      expect(keys).toEqual(['assess.beyond', 'assess.extend']);
      expect(await verdictOn(points, { kMax: extendTo, refs: 2 })).toMatchObject({
        recommended: across * down,
        extendTo: null,
      });
    },
  );
});

describe('doubts', () => {
  const grid = blobs(gridOf(4, 3, 10), 30);

  it.each([
    { init: 'first', refine: false },
    { init: 'random', refine: false, maxIter: 1 },
  ])('make the verdict unreliable when %o gives poor fits', async (settings) => {
    const verdict = await verdictOn(grid, settings);
    expect(verdict.confidence).toBe('low');
    expect(verdict.keys).toContain('assess.unreliable');
  });

  it('spare other settings whose fits are good', async () => {
    const verdict = await verdictOn(grid, { refine: false, restarts: 10 });
    expect(verdict).toMatchObject({ recommended: 12, confidence: 'high' });
  });

  it('make a tiny table only a hint', async () => {
    const verdict = await verdictOn(blobs(gridOf(2, 1, 12), 6));
    expect(verdict).toMatchObject({ recommended: 2, confidence: 'low' });
    expect(verdict.keys).toContain('assess.fewRows');
  });
});

it('counts a few points that repeat, and has nothing to split in one', async () => {
  const repeated = times(
    40,
    (i) =>
      [
        [0, 0],
        [5, 5],
        [10, 0],
      ][i % 3],
  );
  expect((await verdictOn(repeated)).recommended).toBe(3);
  for (const points of [[[1, 2]], [[1], [2]], times(50, () => [0.1, 0.3])]) {
    expect(await verdictOn(points)).toMatchObject({
      recommended: 1,
      keys: ['assess.nothingToSplit'],
    });
  }
});

it.each(LANGUAGES)('fills in every figure of its sentences in %s', async (language) => {
  const translate = await loadTranslator(language);
  const { sentences } = await verdictOn(blobs(gridOf(4, 3, 10), 12));
  expect(translate(sentences[0])).toContain('12');
  expect(translate(sentences[1])).toMatch(/ [123]\b/);
});
