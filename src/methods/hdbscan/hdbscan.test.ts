import { expect, test } from 'vitest';
import { distance } from '../../core/distance';
import { rowOf } from '../../core/matrix';
import { Random } from '../../core/random';
import { dbscan } from '../dbscan/dbscan';
import { NOISE } from '../run';
import { OWN_K } from '../settings';
import { context, dataset, fit, matrixOf, refusingWork } from '../testing/runs';
import { hdbscan } from './hdbscan';

const cluster = (matrix, settings = {}, pace?) =>
  fit(hdbscan, matrix, { k: OWN_K, ...settings }, pace);

test.each(['moons', 'rings', 'spirals', 'stretched', 'densities'])(
  'finds the %s by default',
  async (name) => {
    const { matrix, score } = dataset(name, 600);
    expect(score(await cluster(matrix))).toBeGreaterThan(0.9);
  },
);

test.each([1, 2, 10])('calls one blob in %i dimensions one group', async (dims) => {
  for (const [seed, settings] of [
    {},
    {},
    { minClusterSize: 5 },
    { minClusterSize: 15 },
  ].entries()) {
    const random = new Random(seed);
    const values = Float64Array.from({ length: 800 * dims }, () => random.normal());
    const run = await cluster({ rows: 800, dims, values }, settings);
    expect(run.sizes).toEqual([800]);
    expect(run.notices[0].key).toBe('hdbscan.oneGroup');
  }
});

test('identical rows share a cluster and have finite strengths', async () => {
  const random = new Random(3);
  const points = Array.from({ length: 600 }, (_, i) => [
    20 * (i % 2) + Math.round(2 * random.normal()),
    random.below(3),
  ]);
  for (const minSamples of [1, 5, 40]) {
    const { labels, strengths } = await cluster(matrixOf(points), {
      minClusterSize: 8,
      minSamples,
    });
    expect(strengths.every((strength) => strength >= 0 && strength <= 1)).toBe(true);
    const pairs = new Set(points.map((point, row) => `${point.join()} ${labels[row]}`));
    expect(pairs.size).toBe(new Set(points.map(String)).size);
  }
});

test('a set k is taken from the held tree, as far as it has branches', async () => {
  const { matrix } = dataset('blobs', 600, { std: 0.4 });
  const own = await cluster(matrix);
  expect(own.k).toBe(5);
  for (const k of [1, 2, 3, 4]) expect((await cluster(matrix, { k }, refusingWork)).k).toBe(k);
  expect((await cluster(matrix, { k: 5 })).labels).toEqual(own.labels);
  const short = await cluster(matrix, { k: 40 });
  expect(short.notices[0].key).toBe('hdbscan.tooFew');
  expect((await cluster(matrix, { k: 40, ...short.suggestion.change })).k).toBeGreaterThan(short.k);
});

test('the condensed tree and the steps agree with the result', async () => {
  const run = await cluster(dataset('noisy', 800).matrix);
  const { branches, branchOf } = await run.hierarchy(context);
  expect(branchOf.map((branch) => branches[branch].cluster)).toEqual(run.labels);
  for (const { widths, size } of branches) {
    expect(widths[0]).toBe(size);
    expect(widths).toEqual(widths.toSorted((a, b) => b - a));
    expect(widths.at(-1)).toBeGreaterThanOrEqual(0);
  }
  const step = run.steps.findIndex(({ kind }) => kind === 'split');
  const { labels } = await run.frameAt(step, context);
  const sizes = [...new Set(labels)]
    .filter((label) => label !== NOISE)
    .map((label) => labels.filter((each) => each === label).length);
  const { first, second } = run.steps[step].sentence.params;
  expect(new Set(sizes)).toEqual(new Set([first, second]));
});

test.each([
  ['HDBSCAN', hdbscan],
  ['DBSCAN', dbscan],
])('%s can give noise to the nearest clustered row', async (_, method) => {
  const { matrix } = dataset('noisy', 400);
  const kept = await fit(method, matrix, { k: OWN_K });
  const clustered = [...kept.labels.keys()].filter((row) => kept.labels[row] !== NOISE);
  expect(clustered.length).toBeLessThan(390);
  const expected = kept.labels.map((_label, row) => {
    const gaps = clustered.map((other) =>
      distance(rowOf(matrix, row), rowOf(matrix, other), 'euclidean'),
    );
    return kept.labels[clustered[gaps.indexOf(Math.min(...gaps))]];
  });
  expect((await fit(method, matrix, { k: OWN_K, noise: 'nearest' })).labels).toEqual(expected);
});
