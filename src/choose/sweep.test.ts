import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { localPool } from '../core/pool';
import { flatOut } from '../core/pace';
import { Cancelled } from '../core/problem';
import { Random } from '../core/random';
import { fitAll, fitSettings, refitRises } from './curves/fits';
import { elbowOf, picksOf } from './curves/picks';
import { sweep } from './sweep';
import { DEFAULT_SWEEP, sweepOf, contextOf } from './testing/sweeping';
import { blobsAt, generated, gridOf, matrixOf, times } from './testing/tables';

const sixBlobs = matrixOf(
  generated('blobs', { n: 300, d: 3, centers: 6, std: 0.6, dataSeed: 121 }),
);

const largestError = (actual, expected) =>
  Math.max(...expected.map((value, i) => Math.abs(actual[i] - value)));

describe('the gap curve', () => {
  it('reproduces a published curve for plain Lloyd from the first rows', async () => {
    const { gap, picks } = await sweepOf(sixBlobs, {
      init: 'first',
      refine: false,
      reference: 'box',
      dispersion: 'distance',
      refs: 100,
      kMax: 10,
    });
    const published = [-0.051, -0.017, 0.303, 0.783, 1.567, 1.707, 1.673, 1.636, 1.625];
    expect(largestError(gap, published)).toBeLessThan(0.01);
    expect(gap[9]).toBeGreaterThan(1.4);
    expect(picks.gapMaximum).toBe(6);
  });

  it("agrees with R's clusGap when the fits are good", async () => {
    const { gap } = await sweepOf(sixBlobs, { reference: 'box', refs: 50, kMax: 7 });
    expect(largestError(gap.slice(4), [3.0, 3.31, 3.24])).toBeLessThan(0.03);
  });

  it('is near 0 for a tilted strip of noise only when the reference is tilted too', async () => {
    const random = new Random(3);
    const strip = times(400, () => [10 * random.uniform(), random.uniform()]);
    const matrix = matrixOf(strip.map(([along, across]) => [along + across, along - across]));
    expect(largestError((await sweepOf(matrix, { kMax: 3 })).gap, [0, 0, 0])).toBeLessThan(0.12);
    expect((await sweepOf(matrix, { kMax: 3, reference: 'box' })).gap[1]).toBeGreaterThan(0.7);
  });

  it('stays finite when SSE reaches 0, and stops at the number of distinct rows', async () => {
    const result = await sweepOf(
      matrixOf(
        times(
          40,
          (i) =>
            [
              [1, 2],
              [5, 5],
              [9, 1],
            ][i % 3],
        ),
      ),
    );
    expect(result.ks).toEqual([1, 2, 3]);
    expect(result.sse[2]).toBeCloseTo(0, 12);
    expect([...result.gap, ...result.gapError].every(Number.isFinite)).toBe(true);
    expect(result.picks).toMatchObject({ elbow: 3, gapMaximum: 3, silhouette: 3 });
  });

  it('is left out without reference sets', async () => {
    const result = await sweepOf(sixBlobs, { refs: 0, kMax: 8 });
    expect(result.gap).toEqual(times(8, () => null));
    expect(result.picks).toMatchObject({
      gap: null,
      gapMaximum: null,
      silhouette: expect.any(Number),
    });
  });
});

describe('the SSE curve', () => {
  it('never rises under default settings', async () => {
    const table = fc.integer({ min: 1, max: 4 }).chain((dims) =>
      fc.array(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: dims, maxLength: dims }), {
        minLength: 1,
        maxLength: 80,
        size: 'max',
      }),
    );
    const property = fc.asyncProperty(table, async (points) => {
      const { sse, gap } = await sweepOf(matrixOf(points), { refs: 1 });
      expect(sse).toEqual(sse.toSorted((a, b) => b - a));
      expect(gap.every(Number.isFinite)).toBe(true);
    });
    await fc.assert(property, { seed: 2, numRuns: 25 });
  });

  it('is mended by a real fit from the neighbouring solution', async () => {
    const matrix = matrixOf([0, 1, 2, 100, 101, 200, 201].map((x) => [x]));
    const plain = { ...DEFAULT_SWEEP, refine: false };
    const jobs = [3, 4].map((k) => fitSettings(plain, k));
    const stuck = { ...jobs[1], init: 'manual', start: [[0], [1], [2], [150]] };
    const fits = await fitAll(matrix, [jobs[0], stuck], contextOf());
    expect(fits.map((fit) => fit.sse)).toEqual([3, 10_001]);
    await refitRises(matrix, fits, jobs, contextOf());
    expect(fits[1]).toMatchObject({ k: 4, sse: 1.5 });
  });

  it('marks the elbow where the eye sees it', () => {
    // scikit-learn's inertia, rounded, for the standardised penguins and for the mall's customers.
    expect(elbowOf([1368, 566, 379, 300, 232, 204, 187, 171, 158, 146], 4)).toBe(2);
    expect(elbowOf([400, 270, 158, 109, 66, 55, 45, 37, 32, 29], 2)).toBe(5);
  });

  it('has an elbow for blobs and none for noise', async () => {
    expect((await sweepOf(sixBlobs, { refs: 0 })).picks.elbow).toBeOneOf([5, 6]);
    expect((await sweepOf(matrixOf(generated('uniform')), { refs: 0 })).picks.elbow).toBeNull();
  });
});

describe('the sweep', () => {
  const quick = { kMax: 7, refs: 5 };
  const untimed = (result) => ({ ...result, ms: 0, fitMs: 0, verdictMs: 0 });

  it('gives the same result on any pool', async () => {
    expect(untimed(await sweepOf(sixBlobs, quick, 3))).toEqual(
      untimed(await sweepOf(sixBlobs, quick)),
    );
  });

  it('uses greedy starts in place of manual and canopy ones', async () => {
    const greedy = untimed(await sweepOf(sixBlobs, quick));
    for (const init of ['manual', 'canopy']) {
      expect(untimed(await sweepOf(sixBlobs, { ...quick, init }))).toEqual(greedy);
    }
  });

  it('reports the SSE curve before the gap, with rising progress, and the verdict between them', async () => {
    const updates = [];
    await sweep(sixBlobs, { ...DEFAULT_SWEEP, ...quick }, contextOf(2), (partial) =>
      updates.push(partial),
    );
    const progress = updates.map((update) => update.progress);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(updates[0].sse).toContain(null);
    expect(updates.find((update) => !update.sse.includes(null)).gap).toContain(null);
    expect(updates.at(-1).gap).not.toContain(null);
    const first = updates.find((update) => update.verdict);
    expect([first.sse.includes(null), first.gap[0]]).toEqual([false, null]);
  });

  it('accounts for every row in the flows from one k to the next', async () => {
    const { flows } = await sweepOf(sixBlobs, { refs: 0, kMax: 7 });
    expect(flows[4].sizes.toSorted((a, b) => a - b)).toEqual([50, 50, 50, 50, 100]);
    flows.slice(1).forEach(({ links, sizes }, i) => {
      const through = (end, cluster) =>
        links.reduce((sum, link) => sum + (link[end] === cluster ? link.rows : 0), 0);
      expect(sizes.map((_size, cluster) => through('to', cluster))).toEqual(sizes);
      expect(flows[i].sizes.map((_size, cluster) => through('from', cluster))).toEqual(
        flows[i].sizes,
      );
    });
  });

  it('samples a large table and gives each sample size', async () => {
    const matrix = matrixOf(blobsAt(gridOf(3, 1, 10), 10_000, new Random(0)));
    expect(await sweepOf(matrix, { kMax: 5, refs: 2 })).toMatchObject({
      sampleSize: 20_000,
      silhouetteSampleSize: 2000,
      gapSampleSize: 1000,
      verdict: { recommended: 3 },
    });
  });

  it('stops when it is cancelled', async () => {
    const pace = { ...flatOut, due: () => true, rest: () => Promise.reject(new Cancelled()) };
    const cancelled = sweep(sixBlobs, DEFAULT_SWEEP, { pace, pool: localPool(2) }, () => {});
    await expect(cancelled).rejects.toBeInstanceOf(Cancelled);
  });
});

it('picks by one standard error, by the first peak and by the maximum', () => {
  const none = times(6, () => null);
  const picks = picksOf(
    {
      sse: none,
      gap: [0, 0.5, 0.55, 0.4, 0.9, 0.8],
      gapError: times(6, () => 0.1),
      silhouette: [null, 0.2, 0.3, 0.6, 0.1, 0.1],
      calinskiHarabasz: none,
      daviesBouldin: [null, 0.9, 0.4, 0.7, 0.8, 0.8],
    },
    2,
  );
  expect(picks).toEqual({
    elbow: null,
    gap: 2,
    gapFirstPeak: 3,
    gapMaximum: 5,
    silhouette: 4,
    calinskiHarabasz: null,
    daviesBouldin: 3,
  });
});
