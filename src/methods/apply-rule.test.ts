import { expect, test } from 'vitest';
import { METRICS } from '../core/distance';
import { rowOf } from '../core/matrix';
import { flatOut } from '../core/pace';
import { localPool } from '../core/pool';
import { Random } from '../core/random';
import { applyRule, clusterOf } from './apply-rule';

const context = { pace: flatOut, pool: localPool() };
const matrixOf = (rows) => ({
  rows: rows.length,
  dims: rows[0].length,
  values: Float64Array.from(rows.flat()),
});
const labelsOf = async (rule, rows) => [...(await applyRule(rule, matrixOf(rows), context)).labels];

test('a row follows the splits even where another leaf is nearer', async () => {
  const splits = [
    [
      { center: [0], cluster: 0 },
      { center: [10], split: 1 },
    ],
    [
      { center: [6], cluster: 2 },
      { center: [14], cluster: 1 },
    ],
  ];
  const rule = { kind: 'splits', metric: 'euclidean', splits };
  expect(await labelsOf(rule, [[4.9], [5], [5.1], [10], [11]])).toEqual([0, 0, 2, 2, 1]);
  expect(await labelsOf({ ...rule, splits: [] }, [[3]])).toEqual([0]);
});

test('Gaussians give the probabilities of Bayes’ rule', async () => {
  // The covariances are [[4, 2], [2, 2]] and the identity.
  const gaussians = [
    { weight: 0.25, mean: [0, 0], whitening: [[0.5], [-0.5, 1]] },
    { weight: 0.75, mean: [3, 0], whitening: [[1], [1]] },
  ];
  const [first, second] = [(0.25 / 2) * Math.exp(-2 / 2), 0.75 * Math.exp(-5 / 2)];
  const found = await applyRule({ kind: 'gaussians', gaussians }, matrixOf([[2, 2]]), context);
  expect([...found.labels]).toEqual([1]);
  expect(found.probabilities[0]).toBeCloseTo(second / (first + second), 14);
});

test('a clustered row keeps its label, and a new one joins an anchor within the radius', async () => {
  const rule = {
    kind: 'neighbors',
    metric: 'euclidean',
    rows: matrixOf([[0], [1.75], [3], [9]]),
    labels: Int32Array.of(0, 0, 1, -1),
    anchors: Uint8Array.of(1, 0, 1, 0),
    radius: 2,
  };
  expect(await labelsOf(rule, [[1.75], [1.8], [5], [5.1], [9]])).toEqual([0, 1, 1, -1, -1]);
  const unlimited = { ...rule, anchors: undefined, radius: undefined };
  expect(await labelsOf(unlimited, [[1.8], [8.9], [9]])).toEqual([0, 1, -1]);
});

test.each(METRICS)('the indexed search equals a scan (%s)', async (metric) => {
  const random = new Random(3);
  const points = (count) =>
    Array.from({ length: count }, () => [random.normal(), random.normal(), random.normal()]);
  const own = points(300);
  const labels = Int32Array.from(own, () => random.below(5) - 1);
  const radius = metric === 'cosine' ? 0.01 : 0.4;
  const rule = { kind: 'neighbors', metric, rows: matrixOf(own), labels, radius };
  const rows = [...own, ...points(200)];
  const matrix = matrixOf(rows);
  expect(await labelsOf(rule, rows)).toEqual(rows.map((_, i) => clusterOf(rule, rowOf(matrix, i))));
});
