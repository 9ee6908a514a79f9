import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { methodOf } from '../methods/settings';
import { finish } from '../methods/run';
import { DEFAULT_FIT } from '../methods/settings';
import { distance, METRICS } from '../core/distance';
import { flatOut } from '../core/pace';
import { Random } from '../core/random';
import fixtures from './fixtures/scores.json';
import { clusterQuality } from './quality';
import { scoresOf } from './scores';
import { silhouettes } from './silhouette';
import { stability } from './stability';
import { contextOf } from '../choose/testing/sweeping';
import { blobsAt, generated, gridOf, matrixOf, times } from '../choose/testing/tables';

const partitionOf = (labels) => ({ k: Math.max(...labels) + 1, labels: Int32Array.from(labels) });

async function scoresFor(points, clusters, metric = 'euclidean', poolSize = 1) {
  const { k, labels } = partitionOf(clusters);
  return [...(await silhouettes(matrixOf(points), labels, k, metric, contextOf(poolSize)))];
}

const near = (values, digits = 8) => values.map((value) => expect.closeTo(value, digits));

describe.each(fixtures)('scikit-learn on $name', (fixture) => {
  it.each(METRICS)('has the same %s silhouettes, with NaN for noise', async (metric) => {
    const scores = await scoresFor(fixture.points, fixture.labels, metric);
    expect(scores.map(Number.isNaN)).toEqual(fixture.labels.map((label) => label < 0));
    expect(scores.filter(Number.isFinite)).toEqual(near(fixture.silhouettes[metric]));
  });

  it('has the same Calinski-Harabasz and Davies-Bouldin scores', async () => {
    expect(await scoresOf(matrixOf(fixture.points), partitionOf(fixture.labels), flatOut)).toEqual({
      calinskiHarabasz: expect.closeTo(fixture.calinskiHarabasz, 8),
      daviesBouldin: expect.closeTo(fixture.daviesBouldin, 8),
    });
  });
});

describe('silhouettes', () => {
  const line = [[0], [0.1], [1]];

  it('gives 0 to a row alone in its cluster', async () => {
    expect(await scoresFor(line, [0, 0, 1])).toEqual(near([0.9, 8 / 9, 0]));
  });

  it('is undefined for one cluster, a cluster for each row, or nothing but noise', async () => {
    for (const labels of [
      [0, 0, 0],
      [0, 1, 2],
      [-1, -1, -1],
    ]) {
      expect(await scoresFor(line, labels)).toEqual([NaN, NaN, NaN]);
    }
  });

  it('follows the definition for any size, offset and pool', async () => {
    const shape = fc.record({
      rows: fc.integer({ min: 8, max: 400 }),
      dims: fc.integer({ min: 1, max: 6 }),
      k: fc.integer({ min: 2, max: 4 }),
      offset: fc.constantFrom(0, 1e9),
      poolSize: fc.integer({ min: 1, max: 3 }),
    });
    const property = fc.asyncProperty(shape, async ({ rows, dims, k, offset, poolSize }) => {
      const random = new Random(rows);
      const points = times(rows, () => times(dims, () => offset + random.normal()));
      const expected = points.map((point, row) => {
        const means = times(k, (cluster) => {
          const others = points.filter((_other, i) => i % k === cluster && i !== row);
          const distances = others.map((other) => distance(point, other, 'euclidean'));
          return distances.reduce((sum, length) => sum + length) / others.length;
        });
        const [inside] = means.splice(row % k, 1);
        return (Math.min(...means) - inside) / Math.max(Math.min(...means), inside);
      });
      const labels = times(rows, (row) => row % k);
      expect(await scoresFor(points, labels, 'euclidean', poolSize)).toEqual(near(expected));
    });
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });
});

describe('cluster quality', () => {
  it('summarises each cluster and leaves noise out', async () => {
    const { points, labels, silhouettes: expected } = fixtures[1];
    const run = partitionOf(labels);
    const quality = await clusterQuality(matrixOf(points), run, DEFAULT_FIT, null, contextOf());
    const kept = labels.filter((label) => label >= 0);
    const ofThird = expected.euclidean.filter((_score, i) => kept[i] === 2);
    expect(quality).toMatchObject({
      silhouette: expect.closeTo(expected.euclidean.reduce((a, b) => a + b) / kept.length, 8),
      noiseShare: expect.closeTo(5 / 30),
      sampleSize: 25,
      sampled: false,
    });
    expect(quality.clusters[2].sorted).toEqual(near(ofThird.sort((a, b) => b - a)));
  });

  it('samples a large table, says so, and thins the plot', async () => {
    const matrix = matrixOf(blobsAt([[0], [100]], 10_500, new Random(0)));
    const run = { k: 2, labels: new Int32Array(21_000).fill(1, 10_500) };
    const quality = await clusterQuality(matrix, run, DEFAULT_FIT, null, contextOf());
    expect(quality).toMatchObject({ sampleSize: 20_000, sampled: true });
    // Two standard normal draws are 2 / sqrt(pi) apart on average.
    expect(quality.silhouette).toBeCloseTo(1 - 2 / Math.sqrt(Math.PI) / 100, 3);
    expect(quality.clusters.map((cluster) => cluster.sorted.length)).toEqual([100, 100]);
  });
});

describe('stability', () => {
  async function stabilityOf(points, change) {
    const matrix = matrixOf(points);
    const settings = { ...DEFAULT_FIT, ...change };
    const method = await methodOf(settings.algo).fit();
    const run = await finish(method(matrix, settings, contextOf()));
    const resolved = { ...settings, ...run.resolved };
    return { run, ...(await stability(matrix, run, resolved, method, contextOf())) };
  }

  it('is 1 for real clusters and lower for the halves of a round one', async () => {
    const points = blobsAt(gridOf(3, 1, 20), 150, new Random(0));
    const { run, clusters, sampleSize } = await stabilityOf(points, { k: 4 });
    expect(sampleSize).toBe(300);
    expect(clusters.filter((_value, c) => run.sizes[c] === 150)).toHaveLength(2);
    clusters.forEach((value, c) => {
      if (run.sizes[c] < 150) expect(value).toBeLessThan(0.9);
    });
    expect((await stabilityOf(points, { k: 3 })).clusters).toEqual([1, 1, 1]);
  });

  it('keeps the density that DBSCAN asks for when a resample is much smaller', async () => {
    const points = generated('moons', { n: 30_000 });
    const { clusters, sampleSize } = await stabilityOf(points, {
      algo: 'dbscan',
      eps: 0.3,
      minPts: 60,
    });
    expect(sampleSize).toBe(3000);
    expect(clusters).toEqual(near([1, 1], 1));
  });
});
