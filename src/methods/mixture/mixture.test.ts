import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowOf } from '../../core/matrix';
import { flatOut } from '../../core/pace';
import { localPool } from '../../core/pool';
import { Random } from '../../core/random';
import { accountOf } from '../../teaching/step-account';
import { membershipsOf } from '../apply-rule';
import { kmeans } from '../kmeans/kmeans';
import { finish } from '../run';
import { defaultsFor } from '../settings';
import * as runs from '../testing/runs';
import { bicCurve } from './bic';
import { fitMixture } from './fit-mixture';
import cases from './fixtures/sklearn.json';
import { COVARIANCES } from './forms';
import { covarianceOf } from './gaussians';
import { mixture } from './mixture';

const { context, dataset, matrixOf } = runs;
const fit = (matrix, settings) => runs.fit(mixture, matrix, { algo: 'mixture', ...settings });
const noticesOf = (run) => run.notices.map(({ key }) => key);

function drawn(rows, draw) {
  const random = new Random(1);
  return Array.from({ length: rows }, (_, row) => draw(random, row));
}

/** The standard deviation of each Gaussian along each column, given the columns before it. */
const deviationsOf = ({ rule }) =>
  rule.gaussians.flatMap(({ whitening }) => whitening.map((row) => 1 / row.at(-1)));

describe.each(cases)('on $name', ({ points, k, bestOfFive }) => {
  test.each(COVARIANCES)('%s is as likely as scikit-learn’s best of five', async (covariance) => {
    const { logLikelihood } = await fit(matrixOf(points), { k, covariance });
    expect(logLikelihood).toBeGreaterThan(bestOfFive[covariance] - 0.01);
  });
});

test('one start is plain EM from the app’s K-means, with scikit-learn’s count of iterations', async () => {
  const { points, k, fits } = cases[0];
  const matrix = matrixOf(points);
  const run = await fit(matrix, { k, restarts: 1 });
  const { labels: start } = await runs.fit(kmeans, matrix, { k });
  expect((await run.frameAt(0, context)).labels).toEqual(start);
  const plain = await fitMixture(matrix, { start, form: 'full' }, flatOut);
  expect(run.rule.gaussians).toEqual(plain.gaussians);
  expect(run.iterations).toBe(fits.full.iterations);
  expect(run.steps).toHaveLength(2 * run.iterations + 2);
});

test('finds the stretched blobs that K-means cuts across', async () => {
  const { matrix, score } = dataset('stretched', 600);
  expect(score(await runs.fit(kmeans, matrix, { k: 3 }))).toBeLessThan(0.7);
  expect(score(await fit(matrix, { k: 3 }))).toBeGreaterThan(0.98);
});

test('an E step recolours the rows, and an M step moves only the Gaussians', async () => {
  const run = await fit(dataset('stretched', 200).matrix, { k: 3, restarts: 1 });
  const [seed, e, m, next] = await Promise.all(
    [0, 1, 2, 3].map((step) => run.frameAt(step, context)),
  );
  expect(seed.strengths).toBeUndefined();
  expect([e.shapes, m.strengths, next.shapes]).toEqual([seed.shapes, e.strengths, m.shapes]);
  expect(m.shapes).not.toEqual(e.shapes);
  expect(next.strengths).not.toEqual(m.strengths);
});

test('the likelihood never falls, and the kernel’s memberships are those of the plain formula', () =>
  fc.assert(
    fc.asyncProperty(
      runs.latticePoints,
      fc.integer({ min: 1, max: 6 }),
      fc.constantFrom(...COVARIANCES),
      async (points, k, covariance) => {
        const matrix = matrixOf(points);
        const run = await fit(matrix, { k, covariance, restarts: 2, tol: 0, maxIter: 25 });
        const scores = run.steps.flatMap(({ sentence }) => sentence.params.score ?? []);
        expect(scores.every(Number.isFinite)).toBe(true);
        expect(scores.filter((score, i) => score < scores[i - 1] - 1e-10)).toEqual([]);
        expect(run.sizes).not.toContain(0);
        const memberships = membershipsOf(run.rule.gaussians);
        const { runnersUp } = await run.frameAt(run.steps.length - 1, context);
        for (let row = 0; row < matrix.rows; row += 7) {
          const shares = memberships(rowOf(matrix, row));
          const [most, second = 1] = shares.toSorted((a, b) => b - a);
          expect(shares.reduce((a, b) => a + b)).toBeCloseTo(1, 12);
          expect(run.strengths[row]).toBeCloseTo(most, 9);
          expect(shares[runnersUp[row]]).toBeCloseTo(second, 9);
        }
      },
    ),
    { seed: 1, numRuns: 60 },
  ));

describe('no Gaussian collapses', () => {
  test.each(['full', 'diag', 'spherical'])('onto a repeated row, when %s', async (covariance) => {
    const points = drawn(300, (random, row) =>
      row < 60 ? [9, 9] : [random.normal(), random.normal()],
    );
    const run = await fit(matrixOf(points), { k: 2, covariance });
    expect(run.sizes.toSorted((a, b) => a - b)).toEqual([60, 240]);
    expect(Math.min(...deviationsOf(run))).toBeGreaterThan(0.1);
    expect(noticesOf(run)).toEqual(['mixture.notice.widened']);
  });

  test('onto a lone outlier', async () => {
    const points = [...drawn(200, (random) => [random.normal(), random.normal()]), [40, -25]];
    expect(Math.min(...deviationsOf(await fit(matrixOf(points), { k: 2 })))).toBeGreaterThan(0.1);
  });

  test('onto whole-number ratings, so BIC does not favour a spike on each', async () => {
    const rating = (random) => Math.max(1, Math.min(5, Math.round(3 + 0.9 * random.normal())));
    for (const dims of [1, 2, 3]) {
      const matrix = matrixOf(
        drawn(1000, (random) => Array.from({ length: dims }, () => rating(random))),
      );
      for (const form of COVARIANCES) {
        expect((await bicCurve(matrix, { kMax: 8, form, seed: 0 }, context)).best).toBe(1);
      }
      expect(Math.min(...deviationsOf(await fit(matrix, { k: 5, restarts: 2 })))).toBeGreaterThan(
        0.288,
      );
    }
  });
});

test('no start wins by tracing a handful of rows', async () => {
  const run = await fit(matrixOf(cases[1].points), { k: 3 });
  expect(Math.min(...run.sizes)).toBeGreaterThan(40);
  expect(run.notices).toEqual([]);
});

test('a constant column changes no row’s cluster', async () => {
  const { points, k } = cases[2];
  const plain = await fit(matrixOf(points), { k });
  const padded = await fit(matrixOf(points.map((point) => [7, ...point])), { k });
  expect([padded.labels, padded.notices]).toEqual([plain.labels, []]);
  expect(padded.logLikelihood).toBeLessThan(Infinity);
});

test.each([
  [20, 'diag'],
  [5, 'spherical'],
])('%i rows of 30 columns get a %s covariance, and a notice', async (rows, covariance) => {
  const run = await fit(dataset('blobs', rows, { d: 30, centers: 3 }).matrix, { k: 3 });
  expect(run.resolved).toEqual({ covariance });
  expect(noticesOf(run)).toContain('mixture.notice.form');
  expect(run.logLikelihood).toBeLessThan(0);
});

test('the clusters survive a huge offset and a tiny scale', () =>
  runs.expectSameClustersWhenMoved((matrix) =>
    mixture(matrix, { ...defaultsFor('mixture'), k: 5 }, context),
  ));

test('BIC is lowest at the number of Gaussians that made the rows', async () => {
  const curve = await bicCurve(
    matrixOf(cases[2].points),
    { kMax: 7, form: 'full', seed: 0 },
    context,
  );
  expect(curve).toMatchObject({ ks: [1, 2, 3, 4, 5, 6, 7], best: 3, sampleSize: 301 });
  expect(curve.values[2]).toBeCloseTo(cases[2].fits.full.bic, 0);
});

test.each([1, 2, 3, 7])(
  'BIC and the fit find the three stretched blobs of seed %i',
  async (dataSeed) => {
    const { matrix, score } = dataset('stretched', 600, { dataSeed });
    expect((await bicCurve(matrix, { kMax: 6, form: 'full', seed: 0 }, context)).best).toBe(3);
    expect(score(await fit(matrix, { k: 3, restarts: 2 }))).toBeGreaterThan(0.98);
  },
);

test('a large table gives the same bits on any pool, and leaves nothing there', async () => {
  const { matrix } = dataset('blobs', 12_000, { d: 12, std: 5 });
  const settings = { ...defaultsFor('mixture'), k: 4, restarts: 3, maxIter: 6 };
  const memories = [new Map(), new Map(), new Map()];
  const pool = {
    size: 3,
    run: async (task, input, pace, { member = 0 } = {}) => task.run(input, pace, memories[member]),
  };
  const alone = await finish(mixture(matrix, settings, { pace: flatOut, pool: localPool() }));
  const shared = await finish(mixture(matrix, settings, { pace: flatOut, pool }));
  expect([shared.rule, shared.logLikelihood]).toEqual([alone.rule, alone.logLikelihood]);
  const kept = memories.flatMap((memory) => [...memory.keys()]);
  expect(kept.filter((key) => key.startsWith('mixture'))).toEqual([]);
});

test('the worked figures are those of arithmetic', async () => {
  // Means -3 and 3, each with variance 2/3 and weight 1/2.
  const matrix = matrixOf([[-4], [-3], [-2], [2], [3], [4]]);
  const run = await fit(matrix, { k: 2 });
  expect(run.rule.gaussians.flatMap(covarianceOf)).toEqual(Array(2).fill(expect.closeTo(2 / 3, 5)));
  const worked = async (step) => {
    const frame = await run.frameAt(step, context);
    const settings = defaultsFor('mixture');
    const shown = { matrix, run, settings, step, frame, focus: 3, nameOf: String, context };
    return (await accountOf(shown)).working.equations.map((sides) => sides.slice(-2));
  };
  // ln(0.5 / √(2π × 2/3)) is −1.409, and x = 2 is 1 and 5 from the means.
  expect((await worked(1)).slice(0, 2)).toEqual([
    ['−1.409 − 1.5/2', '−2.159'],
    ['−1.409 − 37.5/2', '−20.16'],
  ]);
  expect((await worked(2)).slice(0, 2)).toEqual([
    [{ over: '3', under: '6' }, '0.5'],
    [{ over: '(9)', under: '3' }, '(3)'],
  ]);
});
