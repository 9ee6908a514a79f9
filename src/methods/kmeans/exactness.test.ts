import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../core/random';
import reference from './fixtures/sklearn.json';
import { nearestCenters } from './nearest';
import { blobs, fit, matrixOf, plainFrom, pointsOf, context } from './testing/fits';
import { plainLloyd, plainNearest, plainSse } from './testing/oracle';

const each = (points, change) => points.map((point, row) => point.map((x, j) => change(x, j, row)));

const distortions = {
  'as they are': (points) => points,
  'on an integer grid': (points) => each(points, (x) => Math.round(x / 4)),
  'on a grid of quarters far from zero': (points) => each(points, (x) => 1e9 + Math.round(x) / 4),
  'multiplied by 1e-9': (points) => each(points, (x) => x * 1e-9),
  'with one far outlier': (points) => each(points, (x, _, row) => (row === 17 ? x * 1e12 : x)),
  'with a fill value': (points) => each(points, (x, j, row) => (row === 17 && !j ? 9.97e36 : x)),
  'with columns of very different scales': (points) =>
    each(points, (x, j) => x * 1e4 ** (1 - (j % 3))),
  'in two groups a million apart': (points) => each(points, (x, _, row) => x + (row % 2) * 1e6),
};

const shapes = fc.record({
  rows: fc.integer({ min: 20, max: 130 }),
  dims: fc.constantFrom(1, 2, 3, 4, 5, 8, 13, 33, 70),
  count: fc.integer({ min: 1, max: 6 }),
  spread: fc.constantFrom(1, 4, 12),
  seed: fc.nat(),
  k: fc.integer({ min: 1, max: 19 }),
  bounds: fc.constantFrom(true, true, false),
});

async function expectPlainLloyd(points, { k, bounds }, metric) {
  fc.pre(new Set(points.map(String)).size >= k);
  const start = points.slice(0, k);
  const expected = plainLloyd(points, start, { metric });
  const run = await fit(points, { ...plainFrom(start), bounds, metric });
  expect([...run.labels]).toEqual(expected.labels);
  expect(run.iterations).toBe(expected.iterations);
  const sse = plainSse(points, expected.centers, expected.labels);
  expect(Math.abs(run.sse - sse)).toBeLessThanOrEqual(1e-9 * sse);
}

describe('labels and iterations are those of plain float64 Lloyd', () => {
  test.each(Object.entries(distortions))('for blobs %s', async (_, distort) => {
    const property = fc.asyncProperty(shapes, (shape) =>
      expectPlainLloyd(distort(blobs(shape)), shape, 'euclidean'),
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test.each(['as they are', 'on an integer grid', 'with one far outlier'])(
    'with Manhattan distance, for blobs %s',
    async (name) => {
      const property = fc.asyncProperty(shapes, (shape) =>
        expectPlainLloyd(distortions[name](blobs(shape)), shape, 'manhattan'),
      );
      await fc.assert(property, { seed: 2, numRuns: 20 });
    },
  );

  test('with cosine distance, where a zero row joins the first cluster', async () => {
    const property = fc.asyncProperty(shapes, (shape) => {
      fc.pre(shape.dims > 1);
      const points = [...blobs(shape), Array(shape.dims).fill(0)];
      return expectPlainLloyd(points, shape, 'cosine');
    });
    await fc.assert(property, { seed: 3, numRuns: 20 });
  });

  test.each([2, 12, 40])('over many iterations and blocks, in %i dimensions', async (dims) => {
    const points = blobs({ rows: 1100, dims, count: 3, spread: 5 });
    await expectPlainLloyd(points, { k: 9, bounds: true }, 'euclidean');
  });

  test.each(Object.entries(distortions))(
    'with a bound per centre, for wide blobs %s',
    async (_, distort) => {
      const points = blobs({ rows: 70, dims: 301, count: 3, spread: 0.5 });
      // Points along a line take many iterations to share out, and keep most centres far away.
      const drawnOut = each(points, (x, j, row) => x / 9 + (j % 7) * Math.sqrt(row));
      await expectPlainLloyd(distort(drawnOut), { k: 14, bounds: true }, 'euclidean');
    },
  );

  test.each([5120, 5121])(
    'with the medians of %i rows, even if a sample of them misleads',
    async (rows) => {
      const points = each(
        blobs({ rows, dims: 3, count: 1 }),
        (x, j, row) => [x, Math.round(x), row % 10 === 0 ? x + 50 : x][j],
      );
      const run = await fit(points, { k: 1, metric: 'manhattan' });
      expect([...run.centers]).toEqual(
        plainLloyd(points, [points[0]], { metric: 'manhattan' }).centers[0],
      );
    },
  );

  test('from a start too far away for float32', async () => {
    const points = blobs({ rows: 50, count: 3 });
    const start = [points[0], [1e60, -1e60], points[1]];
    const run = await fit(points, plainFrom(start));
    expect([...run.labels]).toEqual(plainLloyd(points, start).labels);
  });
});

describe('scikit-learn', () => {
  test.each(reference.runs)('agrees on $name', async ({ points, start, maxIter, ...expected }) => {
    const run = await fit(points, { ...plainFrom(start), maxIter });
    expect([...run.labels]).toEqual(expected.labels);
    expect(run.iterations).toBe(expected.iterations);
    expect(run.sse / expected.sse).toBeCloseTo(1, 10);
    run.centers.forEach((value, at) => expect(value).toBeCloseTo(expected.centers[at], 10));
  });

  test.each(reference.seedings)('picks the same $k seeds', async ({ k, seed, rows }) => {
    const { steps } = await fit(reference.seeded, { k, seed, refine: false });
    const { centers } = steps.findLast(({ kind }) => kind === 'seed');
    expect(pointsOf(centers, 2)).toEqual(rows.map((row) => reference.seeded[row]));
  });
});

describe('nearestCenters', () => {
  const nearest = async (points, centers, metric) => [
    ...(await nearestCenters(matrixOf(points), matrixOf(centers).values, metric, context)),
  ];

  test.each([1, 3, 6, 50])(
    'tells apart gaps below float32 precision in %i dimensions',
    async (dims) => {
      const random = new Random(dims);
      const centers = blobs({ rows: 2, dims, count: 2 });
      const points = Array.from({ length: 300 }, () => {
        const share = 0.5 + random.normal() * 10 ** (-4 - random.below(11));
        return centers[0].map((x, j) => x + share * (centers[1][j] - x));
      });
      for (const metric of ['euclidean', 'manhattan']) {
        expect(await nearest(points, centers, metric)).toEqual(
          plainNearest(points, centers, metric),
        );
      }
    },
  );

  test('takes more centres than a fit can have, and gives ties to the lowest', async () => {
    const grid = distortions['on an integer grid'];
    const points = grid(blobs({ rows: 300, dims: 3, count: 9, spread: 9 }));
    const centers = grid(blobs({ rows: 1500, dims: 3, count: 9, spread: 30 }));
    expect(await nearest(points, centers, 'euclidean')).toEqual(plainNearest(points, centers));
  });

  test('by cosine, ignores length and treats a zero centre as at right angles', async () => {
    const points = blobs({ rows: 200, dims: 3, count: 8 });
    const centers = [
      [0, 0, 0],
      [100, 0, 0],
      [0, 0.01, 0.01],
    ];
    const expected = plainNearest(points, centers, 'cosine');
    expect(new Set(expected).size).toBe(3);
    expect(await nearest(points, centers, 'cosine')).toEqual(expected);
  });
});
