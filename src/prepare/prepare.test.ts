import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { whyNoFeatures } from './choose-columns';
import { rowOf } from '../core/matrix';
import { flatOut } from '../core/pace';
import { generate } from '../datasets/generate';
import scalings from './fixtures/scalings.json';

import { english, prepareWith, problemOf, tableOf, times } from './testing/tables';
import { applyFeatures, toDataUnits, toScaled } from './transform';

const BY_COLUMN = ['standard', 'common', 'minmax', 'robust', 'none'] as const;

const near = (values, digits = 10) => values.map((value) => expect.closeTo(value, digits));
const variance = (values) => {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
};

test.each(scalings.cases)('$settings equals scikit-learn', async ({ settings, scaled }) => {
  const { matrix } = await prepareWith(tableOf(scalings.columns), {
    ...settings,
    columns: ['d', 'c', 'b', 'a'],
  });
  expect([...matrix.values]).toEqual(near(scaled.flat()));
});

test('standard scaling is unmoved by a billion added to every value', async () => {
  const { matrix } = await prepareWith(tableOf({ a: [1e9 + 1, 1e9 + 3, 1e9 + 1, 1e9 + 3] }));
  expect([...matrix.values]).toEqual([-1, 1, -1, 1]);
});

test('a row scales alone as it does in its table, and scales back', async () => {
  const cell = fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 100);
  const rows = fc.array(fc.tuple(cell, cell, fc.constantFrom('p', 'q', 'r')), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(rows, fc.constantFrom(...BY_COLUMN), async (cells, scale) => {
      const table = tableOf(['a', 'b', 'c'].map((name, j) => [name, cells.map((row) => row[j])]));
      const { matrix, features } = await prepareWith(table, {
        columns: ['a', 'b', 'c'],
        scale,
        log: ['b'],
      });
      cells.forEach(([a, b, c], row) => {
        const point = toScaled(features, (name) => ({ a, b, c })[name]);
        expect(point).toEqual(rowOf(matrix, row));
        const shares = features.slice(2).map(({ level }) => Number(level === c));
        expect(toDataUnits(features, point)).toEqual(near([a, b, ...shares], 6));
      });
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each(BY_COLUMN)(
  'a category column varies as much as a number column under %s',
  async (scale) => {
    const table = tableOf({
      size: times(30, (i) => i * i),
      kind: times(30, (i) => 'aaabbc'[i % 6]),
    });
    const { matrix } = await prepareWith(table, { columns: ['size', 'kind'], scale });
    const [size, ...levels] = times(4, (j) => variance(times(30, (i) => rowOf(matrix, i)[j])));
    expect(levels.reduce((sum, value) => sum + value) / size).toBeCloseTo(1, 12);
  },
);

describe('missing values', () => {
  const withGaps = (count) =>
    tableOf({ a: times(20, (i) => (i < count ? null : i / 2)), b: times(20, Math.sin) });

  test('a few incomplete rows are left out and counted', async () => {
    const { tableRows, notices } = await prepareWith(withGaps(2), { omit: [20, 20] });
    expect([...tableRows]).toEqual(times(17, (i) => i + 2));
    expect(notices.map((notice) => english(notice))).toEqual([
      '2 rows with missing values were left out.',
      '1 row was left out by hand.',
    ]);
  });

  test('many are filled instead', async () => {
    const { matrix, notices } = await prepareWith(withGaps(7), { scale: 'none' });
    expect([matrix.rows, matrix.values[0]]).toEqual([20, 6.5]);
    expect(english(notices[0])).toBe('Missing values in 7 rows were filled with the median.');
  });

  test('rows with no value at all do not become a cluster at the median', async () => {
    expect((await prepareWith(withGaps(7), { columns: ['a'] })).matrix.rows).toBe(13);
  });

  test('a point that lacks a value has no place, unless it is filled', async () => {
    const scaled = async (missing, a) =>
      toScaled((await prepareWith(withGaps(7), { scale: 'none', missing })).features, (name) =>
        name === 'a' ? a : 1,
      );
    expect(await scaled('drop', null)).toBeNull();
    expect(await scaled('drop', ' ')).toBeNull();
    expect(await scaled('median', null)).toEqual(Float64Array.of(6.5, 1));
  });
});

test('known labels follow the rows that are used', async () => {
  const { known } = await prepareWith(
    tableOf({ a: [1.5, null, 2, 3, 4, 5], class: [10, 7, 2, null, 2, 10] }),
  );
  expect(known).toEqual({
    column: 'class',
    levels: ['2', '10'],
    codes: Int32Array.of(1, 0, -1, 0, 1),
  });
});

test('the resolved settings give the same matrix again', async () => {
  const table = tableOf({
    id: [1, 2, 3, 4],
    a: [1, null, null, 4],
    b: [2, 3, 1, 1],
    label: [0, 0, 1, 1],
  });
  const first = await prepareWith(table, { log: [' B'] });
  expect(first.resolved).toMatchObject({
    columns: ['a', 'b'],
    label: 'label',
    missing: 'median',
    log: ['b'],
  });
  expect(await prepareWith(table, first.resolved)).toEqual(first);
});

test.each([
  [[]],
  [[[1, 2]]],
  [
    [
      [1, 2],
      [3, 2],
    ],
  ],
])('drawn points %j keep both coordinates', async (points) => {
  for (const scale of BY_COLUMN) {
    const { matrix, features } = await prepareWith(generate('drawn', { points }), { scale });
    expect(matrix).toMatchObject({ rows: points.length, dims: 2 });
    expect(toDataUnits(features, [0, 0]).every(Number.isFinite)).toBe(true);
  }
});

test.each([
  [{ a: [1, 2], b: [3, 1] }, { columns: ['c'] }, /“column” names “c”.*a, b/],
  [{ a: [1, 2] }, { label: '__proto__' }, /“label” names “__proto__”/],
  [{ a: [1, 2] }, { columns: [] }, /Choose at least one/],
  [{ a: [1, 2] }, { omit: [3] }, /from 1 to 2/],
  [{ a: [1, 2] }, { omit: [1, 2] }, /left out by hand/],
  [{ a: [1, null], b: [null, 2] }, { missing: 'drop' }, /each has a missing value/],
  [{ a: [1, 2], b: [null, null] }, { columns: ['a', 'b'] }, /“b” has no values/],
  [{ a: [1e200, -1e200] }, {}, /“a” holds values too large/],
  [{ a: times(60, String) }, { columns: ['a'] }, /60 different values/],
  [{ a: times(1001, Math.sin), b: times(1001, Math.cos) }, { label: 'b' }, /too many for a label/],
])('problem %# names its cause', async (cells, settings, text) => {
  expect(await problemOf(() => prepareWith(tableOf(cells), settings))).toMatch(text);
});

test.each([
  [{ town: ['a', 'b'] }, 'features.noNumberColumns'],
  [{ id: [7, 9], town: ['a', 'b'] }, 'features.noMeasurements'],
])('table %# opens with no features, and the reason is known', async (cells, key) => {
  const { table, roles, features } = await prepareWith(tableOf(cells), {});
  expect([features, whyNoFeatures(table, roles).key]).toEqual([[], key]);
});

describe('a second table', () => {
  const first = tableOf({ Size: [1, 3], Kind: ['1', 'x'] });
  const apply = async (cells) => {
    const { features } = await prepareWith(first, { columns: ['Size', 'Kind'] });
    return applyFeatures(tableOf(cells), features, flatOut);
  };

  test('is matched by name and scaled as the first was', async () => {
    const { matrix, tableRows } = await apply({
      ' kind': [1, 1, 2],
      other: [0, 0, 0],
      SIZE: [5, null, 2],
    });
    expect([...tableRows]).toEqual([0]);
    expect([...matrix.values]).toEqual(near([3, Math.SQRT2, 0]));
  });

  test('may spell a category in another case, but an unknown one is missing', async () => {
    const { matrix, tableRows } = await apply({ Size: [2, 2], Kind: ['y', 'X'] });
    expect([...tableRows]).toEqual([1]);
    expect([...matrix.values]).toEqual(near([0, 0, Math.SQRT2]));
  });

  test('is refused with the columns at fault', async () => {
    expect(await problemOf(() => apply({ Size: [1] }))).toMatch(/lacks a column.*Kind/);
    const words = { Size: ['big'], Kind: ['x'] };
    expect(await problemOf(() => apply(words))).toMatch(/needs numbers in Size/);
  });
});
