import fc from 'fast-check';
import { expect } from 'vitest';
import { agreement } from '../../metrics/agreement';
import { localPool } from '../../core/pool';
import { flatOut } from '../../core/pace';
import { Random } from '../../core/random';
import { generate } from '../../datasets/generate';
import { loadTranslator } from '../../messages/translator';
import '../texts';
import { finish } from '../run';
import { DEFAULT_FIT, defaultsFor } from '../settings';

export const context = { pace: flatOut, pool: localPool() };

export function matrixOf(points) {
  return { rows: points.length, dims: points[0].length, values: Float64Array.from(points.flat()) };
}

export function fit(method, matrix, settings = {}, pace = flatOut) {
  return finish(
    method(
      matrix,
      { ...defaultsFor(settings.algo ?? DEFAULT_FIT.algo), ...settings },
      { ...context, pace },
    ),
  );
}

/** A generated data set, and the adjusted Rand index of a run against its labels. */
export function dataset(name, n, settings = {}) {
  const defaults = { n, d: 2, centers: 5, std: 1, dataSeed: 7, points: [] };
  const { columns } = generate(name, { ...defaults, ...settings });
  const numbers = columns.filter((column) => column.type === 'number');
  const matrix = matrixOf(Array.from({ length: n }, (_, i) => numbers.map((c) => c.values[i])));
  return { matrix, score: (run) => agreement(run.labels, run.k, columns.at(-1)).ari };
}

/** Small whole coordinates: repeated rows and distances exactly at the radius are common. */
export const latticePoints = fc
  .record({
    rows: fc.integer({ min: 1, max: 250 }),
    dims: fc.constantFrom(1, 2, 3, 5, 19),
    side: fc.integer({ min: 1, max: 25 }),
    seed: fc.nat(),
  })
  .map(({ rows, dims, side, seed }) => {
    const random = new Random(seed);
    const width = dims > 5 ? 2 : side;
    return Array.from({ length: rows }, () =>
      Array.from({ length: dims }, () => random.below(width)),
    );
  });

export const radii = fc.constantFrom(0.5, 1, 2, 2.5, 3, 5, 8);
export const plainMetrics = fc.constantFrom('euclidean', 'manhattan');

export async function expectSameClustersWhenMoved(method) {
  const { matrix } = dataset('blobs', 400, { std: 0.4 });
  const plain = await fit(method, matrix);
  expect(plain.k).toBe(5);
  const known = { codes: plain.labels.map((label) => label + 1), levels: Array(6).fill('') };
  for (const move of [(value) => value + 1e9, (value) => value * 1e-9]) {
    const moved = await fit(method, { ...matrix, values: matrix.values.map(move) });
    expect(agreement(moved.labels, moved.k, known).ari).toBe(1);
  }
}

export async function expectOneClusterOfIdenticalRows(method) {
  for (const rows of [1, 2, 300]) {
    const run = await fit(method, matrixOf(Array.from({ length: rows }, () => [3, -0.1])));
    expect(run.sizes).toEqual([rows]);
    expect(run.centers[1]).toBeCloseTo(-0.1, 12);
    expect(run.notices[0].key).toBe('density.oneCluster');
  }
}

export async function expectRepeatableFromResolved(method, matrix) {
  const run = await fit(method, matrix);
  for (const value of Object.values(run.resolved)) {
    if (typeof value === 'number') expect(value).toBe(Number(value.toPrecision(3)));
  }
  expect((await fit(method, matrix, run.resolved)).labels).toEqual(run.labels);
}

/** The settings give a poor result, which says so and offers settings that give `k` clusters. */
export async function expectRemedy(method, matrix, settings, notice, k) {
  const poor = await fit(method, matrix, settings);
  expect(poor.notices[0].key).toBe(notice);
  expect((await fit(method, matrix, { ...settings, ...poor.suggestion.change })).k).toBe(k);
}

/** Every placeholder has a figure, in both languages. */
export async function expectCompleteSentences(run, more = []) {
  const named = ({ sentence: { key, params }, row }) => ({
    key,
    params: { ...params, ...(row !== undefined && { name: `Row ${row}` }) },
  });
  const texts = [...run.steps.map(named), ...run.notices, ...more];
  for (const language of ['en', 'zh']) {
    const translate = await loadTranslator(language);
    for (const { key, params = {} } of texts) {
      const strict = new Proxy(params, {
        get: (_, name) => (name === 'count' ? params.count : (params[name] ?? 'MISSING')),
      });
      expect(translate(key, strict)).not.toMatch(/MISSING|–|^\w+\.\w+$/);
    }
  }
}

/** Building a tree reports progress short of the end, which cutting a held one never does. */
export const refusingWork = {
  ...flatOut,
  due: () => true,
  progress: (share) => expect(share).toBe(1),
};
