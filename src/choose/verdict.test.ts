import { describe, expect, it } from 'vitest';
import { finish } from '../methods/run';
import { defaultsFor, methodOf } from '../methods/settings';
import '../methods/texts';
import { adjustedRandOf } from '../metrics/agreement';
import { generate } from '../datasets/generate';
import { Random } from '../core/random';
import { LANGUAGES, loadTranslator } from '../messages/translator';
import { contextOf, sweepOf, verdictOf } from './testing/sweeping';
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
  const verdict = await verdictOf(matrixOf(points), settings);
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
      expect((await verdictOf(matrix)).recommended).toBe(k);
    }
  });

  it('are found with confidence in the opening example, at any offset or scale', async () => {
    for (const move of [(x) => x, (x) => x + 1e9, (x) => x * 1e-9]) {
      expect(await verdictOn(generated('blobs').map((point) => point.map(move)))).toMatchObject({
        recommended: 5,
        offered: 5,
        confidence: 'high',
        extendTo: null,
        structure: 'separate',
        method: { algo: 'kmeans' },
      });
    }
  });

  it('are counted on a 4 by 3 grid, where the gap rule stops early', async () => {
    const { verdict, picks } = await sweepOf(matrixOf(blobs(gridOf(4, 3, 10), 30)), QUICK);
    expect(picks.gap).toBeLessThan(4);
    expect(verdict.recommended).toBe(12);
  });

  it('are counted in one column', async () => {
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
    expect(verdict.keys).toContain('verdict.strays');
  });
});

it('counts groups that touch, and says that they overlap', async () => {
  const corners = gridOf(2, 2, 7);
  const middle = blobs([[0, 0]], 80).map((point) => point.map((x) => 3.5 + 0.8 * x));
  expect((await verdictOn([...blobs(corners, 30), ...middle])).recommended).toBe(5);
  expect(await verdictOn(blobs(gridOf(2, 2, 3.6), 100))).toMatchObject({
    recommended: 4,
    structure: 'overlapping',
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
    const { recommended, method } = await verdictOn(points);
    expect(method.algo).not.toBe('hdbscan');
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
  ])('is the verdict on %s, with segments on offer', async (_name, points) => {
    const verdict = await verdictOn(points);
    expect(verdict).toMatchObject({ recommended: 1, structure: 'continuous', extendTo: null });
    expect(verdict.keys).toEqual(['verdict.continuous', 'verdict.segments']);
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

it('offers the quarters of an even square, beside figures that arithmetic confirms', async () => {
  const { offered, segmentations } = await verdictOn(drawn(1500, 2, (random) => random.uniform()));
  expect(segmentations.map(({ k }) => k)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  // Halving a side leaves a quarter of its variance.
  expect(segmentations[0].explained).toBeCloseTo(3 / 8, 1);
  expect(segmentations[2].explained).toBeCloseTo(3 / 4, 1);
  expect(segmentations[2].smallestShare).toBeCloseTo(1 / 4, 1);
  expect(offered).toBe(4);
});

it.each([
  ['moons', 600, 'hdbscan'],
  ['rings', 600, 'hdbscan'],
  ['spirals', 600, 'hdbscan'],
  ['moons', 30_000, 'hdbscan'],
  ['stretched', 600, 'mixture'],
])('advises settings that recover %s in %i rows, with %s', async (name, n, algo) => {
  const matrix = matrixOf(generated(name, { n }));
  const { method, recommended: k } = (await sweepOf(matrix, { refs: 0, kMax: 4 })).verdict;
  expect(method.algo).toBe(algo);
  const fit = await methodOf(algo).fit();
  const run = await finish(fit(matrix, { ...defaultsFor(algo), ...method, k }, contextOf()));
  const { codes, levels } = generate(name, { n, std: 1, dataSeed: 7 }).columns.at(-1);
  expect(adjustedRandOf(run, { k: levels.length, labels: codes })).toBeGreaterThan(0.99);
});

it.each([
  [6, 6, 20],
  [5, 5, 20],
  [4, 3, 5],
  [3, 1, 2],
])(
  'finds %i by %i blobs beyond a range of %i, and offers to extend it',
  async (across, down, kMax) => {
    const { recommended, extendTo, keys } = await verdictOn(blobs(gridOf(across, down, 10), 15), {
      kMax,
    });
    expect(recommended).toBe(across * down);
    expect(extendTo).toBeGreaterThan(recommended);
    expect(keys).toContain('verdict.beyond');
  },
);

it('is the same when the curves are made of poor fits', async () => {
  const grid = matrixOf(blobs(gridOf(4, 3, 10), 30));
  const poor = await sweepOf(grid, { refs: 0, init: 'first', refine: false, maxIter: 1 });
  expect(poor.verdict).toEqual((await sweepOf(grid, { refs: 0 })).verdict);
  expect(poor.verdict).toMatchObject({ recommended: 12, confidence: 'high' });
});

it('is only a hint on a tiny table', async () => {
  const verdict = await verdictOn(blobs(gridOf(2, 1, 12), 6));
  expect(verdict).toMatchObject({ recommended: 2, confidence: 'low' });
  expect(verdict.keys).toContain('verdict.fewRows');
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
      keys: ['verdict.nothingToSplit'],
    });
  }
});

it.each(LANGUAGES)('fills in every figure of its sentences in %s', async (language) => {
  const translate = await loadTranslator(language);
  const { sentences } = await verdictOn(blobs(gridOf(4, 3, 10), 12), { kMax: 7 });
  expect(translate(sentences[0])).toContain('12');
  expect(translate(sentences.at(-1))).toContain('7');
});
