import { expect, test, vi } from 'vitest';
import { flatOut } from '../../core/pace';
import { Cancelled } from '../../core/problem';
import * as kernels from '../../kernels/kmeans';
import { DEFAULT_FIT } from '../settings';
import { withFitter } from './fitter';
import { kmeans } from './kmeans';
import { blobs, fit, matrixOf, messagingPool, restless } from './testing/fits';

const large = matrixOf(blobs({ rows: 22_001, dims: 6, count: 12, spread: 2.5 }));
const other = matrixOf(blobs({ rows: 4_200, dims: 64, count: 7, spread: 9 }));
const quick = { k: 16, refine: false, maxIter: 6 };

const alone = (matrix, settings) =>
  withFitter(matrix, flatOut, (fitter) => fitter.fit({ ...DEFAULT_FIT, ...settings }));

function expectSame(run, expected) {
  expect([run.centers, run.sizes, run.sse]).toEqual([
    expected.centers,
    expected.sizes,
    expected.sse,
  ]);
  expect(run.labels.join()).toBe(expected.labels.join());
}

test.each([
  [large, { k: 16, maxIter: 20 }],
  [other, { k: 64, refine: false }],
  [large, { ...quick, init: 'farthest' }],
  [large, { ...quick, init: 'box' }],
  [large, { ...quick, metric: 'manhattan' }],
  [large, { ...quick, metric: 'cosine' }],
])('any number of members gives the same bits (%#)', async (matrix, settings) => {
  const expected = await alone(matrix, settings);
  let steps;
  for (const size of [1, 3, 8]) {
    const pool = messagingPool(size);
    const run = await fit(matrix, settings, { pace: flatOut, pool });
    // The calling thread takes one share itself.
    expect(pool.calls.includes('assign')).toBe(size > 1);
    expectSame(run, expected);
    expect(run.steps).toEqual((steps ??= run.steps));
  }
});

test('a small fit sends no message, and a large matrix is sent once', async () => {
  const pool = messagingPool(2);
  const context = { pace: flatOut, pool };
  await fit(blobs({ rows: 5000, count: 4 }), quick, context);
  expect(pool.calls).toEqual([]);
  const run = await fit(large, quick, context);
  await fit(large, { ...quick, k: 17 }, context);
  await run.frameAt(run.steps.length - 2, context);
  expect(pool.calls.filter((method) => method === 'open')).toHaveLength(1);
});

test('fits and frames that overlap, even on a new pool, do not disturb one another', async () => {
  const pool = messagingPool(2);
  const context = { pace: restless(), pool };
  const pinned = await fit(large, quick, context);
  const last = pinned.steps.length - 1;
  const [first, frame, second, third, replaced] = await Promise.all([
    fit(large, { ...quick, k: 20 }, context),
    pinned.frameAt(last, context),
    fit(other, quick, context),
    fit(large, quick, context),
    pinned.frameAt(last, { pace: flatOut, pool: messagingPool(3) }),
  ]);
  expectSame(first, await alone(large, { ...quick, k: 20 }));
  expectSame(second, await alone(other, quick));
  expectSame(third, pinned);
  expect(frame.labels.join()).toBe(pinned.labels.join());
  expect(replaced.labels.join()).toBe(pinned.labels.join());
});

test('a fit that is cancelled or abandoned at any point leaves the pool sound', async () => {
  const pool = messagingPool(2);
  const context = { pace: flatOut, pool };
  const settings = { ...quick, init: 'first' };
  const pinned = await fit(large, settings, context);
  for (const matrix of [large, other]) {
    for (const rests of [0, 1, 3, 6, 9, 12]) {
      const doomed = fit(matrix, { ...settings, init: 'box' }, { pace: restless(rests), pool });
      await expect(doomed).rejects.toThrow(Cancelled);
      const { labels } = await pinned.frameAt(pinned.steps.length - 1, context);
      expect(labels.join()).toBe(pinned.labels.join());
      expectSame(await fit(large, settings, context), pinned);
    }
  }
  await kmeans(other, { ...DEFAULT_FIT, ...quick }, context).next();
  expectSame(await fit(large, settings, context), pinned);
});

test('memory stays flat over 200 fits, some of them cancelled', async () => {
  const made = vi.spyOn(kernels, 'newKmeansKernel');
  const bytes = () => made.mock.results.map(({ value }) => value.memory.buffer.byteLength);
  const pool = messagingPool(2);
  let early;
  for (let round = 0; round < 200; round++) {
    const pace = round % 3 === 2 ? restless(round % 7) : flatOut;
    const settings = { ...quick, k: 16 + (round % 9), init: 'first', maxIter: 1 };
    await fit(round % 10 < 8 ? large : other, settings, { pace, pool }).catch((error) => {
      if (!(error instanceof Cancelled)) throw error;
    });
    if (round === 20) early = bytes();
  }
  expect(early).toHaveLength(2);
  expect(bytes()).toEqual(early);
  made.mockRestore();
});
