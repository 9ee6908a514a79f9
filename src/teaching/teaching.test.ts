import { expect, test } from 'vitest';
import { blobs, FIVE_POINTS, matrixOf, plainFrom, context } from '../methods/kmeans/testing/fits';
import { methodOf } from '../methods/settings';
import { finish } from '../methods/run';
import { DEFAULT_FIT } from '../methods/settings';
import { boundsOf } from '../core/matrix';
import { referencesTask } from '../choose/curves/references';
import { distanceEquation } from '../methods/shared/notation';
import { withReference } from './reference';
import { accountOf } from './step-account';

const workingOf = async (shown) => (await accountOf(shown)).working;
const distancesOf = async (shown) => (await accountOf(shown)).table;

const TEXTBOOK = { k: 2, init: 'first', refine: false };

async function stepOf(points, changes, kind, focus = null, skip = 0) {
  const matrix = matrixOf(points);
  const asked = { ...DEFAULT_FIT, ...changes };
  const run = await finish((await methodOf(asked.algo).fit())(matrix, asked, context));
  const step = run.steps.findIndex((each) => each.kind === kind) + skip;
  const frame = await run.frameAt(step, context);
  const settings = { ...asked, ...run.resolved };
  return { matrix, run, settings, step, frame, focus, nameOf: (row) => 'ABCDE'[row], context };
}

const written = (equation) =>
  equation.map((side) => (side.over ? `[${side.over}] / [${side.under}]` : side)).join(' = ');

async function worked(...where) {
  const { equations, conclusion } = await workingOf(await stepOf(...where));
  return [...equations.map(written), ...(conclusion ? [conclusion.key] : [])];
}

test('a distance is written out in its own metric', () => {
  const line = (metric) => written(distanceEquation('d', [3, 4], [-3, 4], metric));
  expect(line('euclidean')).toBe('d = √((3 − (−3))² + (4 − 4)²) = √36 = 6');
  expect(line('manhattan')).toBe('d = |3 − (−3)| + |4 − 4| = 6');
  expect(line('cosine')).toBe('d = 1 − cos θ = 1 − 7 / (5 × 5) = 0.72');
});

test('a wide point is cut short, but its distance is whole', () => {
  const [, terms, , result] = distanceEquation(
    'd',
    Array(100).fill(1),
    Array(100).fill(0),
    'euclidean',
  );
  expect([terms, result]).toEqual(['√((1 − 0)² + (1 − 0)² + (1 − 0)² + …)', '10']);
});

test('K-means on the five points is worked as by hand', async () => {
  expect(await worked(FIVE_POINTS, TEXTBOOK, 'assign', 4)).toEqual([
    'd(x, c₀) = √((5 − 0)² + (2 − 2)²) = √25 = 5',
    'd(x, c₁) = √((5 − 0)² + (2 − 0)²) = √29 = 5.385',
    'argminⱼ d(x, cⱼ) = 0',
    'learn.work.joins',
  ]);
  expect(await worked(FIVE_POINTS, TEXTBOOK, 'update', 1)).toEqual([
    'c₁ = [Σ x] / [n] = [(0, 0) + (1, 0) + (5, 0)] / [3] = (2, 0)',
  ]);
  expect(await worked(FIVE_POINTS, TEXTBOOK, 'done')).toEqual([
    'SSE = Σ d(x, c)² = 12.5 + 14 = 26.5',
  ]);
  expect(await worked(FIVE_POINTS, { ...TEXTBOOK, metric: 'manhattan' }, 'update', 1)).toEqual([
    'c₁ = med{(0, 0), (1, 0), (5, 0)} = (1, 0)',
  ]);
});

test('a row that becomes an empty centre is left out of its old mean', async () => {
  const points = [[0], [2], [10]];
  expect(await worked(points, plainFrom([[0], [100]]), 'update', 0)).toEqual([
    'c₀ = [Σ x] / [n] = [(0) + (2)] / [2] = (1)',
  ]);
});

test('a k-means++ seed shows its chance', async () => {
  // From any corner of a unit square, the squared distances are 1, 1 and 2.
  const square = [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ];
  const [, chance] = await worked(square, { k: 2 }, 'seed', null, 1);
  expect(chance).toMatch(/= (\[1\] \/ \[4\] = 0\.25|\[2\] \/ \[4\] = 0\.5)$/);
});

test('a cut gains the whole’s SSE less that of its halves', async () => {
  const [gain] = await worked([[0], [2], [10], [12]], { algo: 'bisecting', k: 2 }, 'candidates');
  expect(gain).toBe('Δ = SSE(C) − SSE(A) − SSE(B) = 104 − 2 − 2 = 100');
});

test('DBSCAN’s count includes the point itself and those exactly eps away', async () => {
  const settings = { algo: 'dbscan', eps: 2, minPts: 3 };
  const at = (row) => worked(FIVE_POINTS, settings, 'start', row);
  expect(await at(1)).toEqual(['n(x) = #{y : d(x, y) ≤ 2} = 3', 'dbscan.work.core']);
  expect(await at(0)).toEqual(['n(x) = #{y : d(x, y) ≤ 2} = 2', 'dbscan.work.border']);
  expect(await at(3)).toEqual(['n(x) = #{y : d(x, y) ≤ 2} = 2', 'dbscan.work.noise']);
  expect(await worked(FIVE_POINTS, settings, 'done')).toEqual(['n = 1 + 2 + 2 = 5']);
  const { rows } = await distancesOf(await stepOf(FIVE_POINTS, settings, 'start'));
  expect(rows[1].marked).toEqual([true, true, true, false, false]);
});

test('a window moves to the mean of the rows in it', async () => {
  const settings = { algo: 'meanshift', bandwidth: 3.5, seeding: 'all' };
  const [, shift] = await worked([[0], [1], [3], [20]], settings, 'shift');
  expect(shift).toBe('w′ = [Σ x] / [n] = [(4)] / [3] = (1.333)');
});

test('a canopy tells its two circles apart', async () => {
  const line = [[0], [0.5], [2], [9]];
  const shown = await stepOf(line, { algo: 'canopy', t1: 3, t2: 1 }, 'canopy');
  for (const [focus, [x]] of line.entries()) {
    const gap = Math.abs(x - shown.frame.centers[0]);
    const zone = ['tight', 'loose', 'outside'][Number(gap > 1) + Number(gap > 3)];
    expect((await workingOf({ ...shown, focus })).conclusion.key).toBe(`canopy.work.${zone}`);
  }
});

test('the distance table marks what a canopy or a window holds, not the nearest', async () => {
  const line = [[0], [1], [10]];
  for (const [settings, kind] of [
    [{ algo: 'canopy', t1: 3, t2: 2 }, 'canopy'],
    [{ algo: 'meanshift', bandwidth: 3, seeding: 'all' }, 'seed'],
  ]) {
    const { rows } = await distancesOf(await stepOf(line, settings, kind));
    const marks = rows.flatMap(({ marked }) => marked);
    expect(marks).toEqual(rows.flatMap(({ distances }) => distances.map((gap) => gap <= 3)));
    expect(marks).toContain(false);
  }
});

test('the distance table is whole up to 30 rows, and a tie goes to the first centre', async () => {
  const { rows } = await distancesOf(await stepOf([[0], [4], [2]], TEXTBOOK, 'assign'));
  expect(rows.map(({ distances }) => distances)).toEqual([
    [0, 4],
    [4, 0],
    [2, 2],
  ]);
  expect(rows[2].marked).toEqual([true, false]);
  const tableOf = async (rows) =>
    distancesOf(await stepOf(blobs({ rows, count: 2 }), TEXTBOOK, 'assign'));
  expect((await tableOf(30)).rows).toHaveLength(30);
  expect(await tableOf(31)).toBeNull();
});

test('the reference set on show is one that the gap statistic makes', async () => {
  const matrix = matrixOf(blobs({ rows: 100, count: 3 }));
  const { low, high } = boundsOf(matrix);
  const { reference } = await withReference(matrix, DEFAULT_FIT, context.pace);
  const sides = high.map((top, j) => top - low[j]);
  const input = { rows: 100, sides, seeds: [0], jobs: [DEFAULT_FIT], dispersion: 'squared' };
  const [[sse]] = await referencesTask.run(input, context.pace, new Map());
  expect(reference.sse).toBeCloseTo(sse, 6);
});
