import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rowOf } from '../core/matrix';
import { flatOut } from '../core/pace';
import { parseParameter } from '../core/parameter';
import { Random } from '../core/random';
import { cellOf } from '../table/table';
import { scaleOf } from './answers';
import { orderParameter } from './order-parameter';
import { english, prepareWith, problemOf, tableOf, times } from './testing/tables';
import { applyFeatures, centerOf, toScaled } from './transform';

const random = new Random(1);
const normal = (size = 1, mean = 0) => times(400, () => mean + size * random.normal());
const spending = () => normal(1.4, 6).map(Math.exp);
const cycle = (values, rows = 400) => times(rows, (row) => values[row % values.length]);
const auto = (cells, settings = {}) => prepareWith(tableOf(cells), { scale: 'auto', ...settings });
const gap = ({ matrix }, a, b) =>
  Math.hypot(...rowOf(matrix, a).map((value, j) => value - rowOf(matrix, b)[j]));

const AGREEMENT = ['Strongly disagree', 'Disagree', 'Neutral', 'Agree', 'Strongly agree'];

describe('logs', () => {
  test('go to skewed amounts alone', async () => {
    const change = spending().map((value) => value - 500);
    const { resolved } = await auto({ age: normal(9, 40), spend: spending(), change });
    expect(resolved).toMatchObject({ scale: 'standard', log: ['spend'] });
  });

  test.each([
    [{ scale: 'standard' }, []],
    [{ log: [''] }, []],
    [{ log: ['age'] }, ['age']],
  ])('follow a link that says %j', async (settings, log) => {
    const { resolved } = await auto({ age: normal(9, 40), spend: spending() }, settings);
    expect(resolved.log).toEqual(log);
  });
});

test.each([
  ['flag', times(400, (row) => Number(row === 0))],
  ['word', times(400, (row) => (row < 4 ? 'yes' : 'no'))],
])('a rare %s sets its rows one deviation apart, not ten or twenty', async (_, fraud) => {
  const cells = { age: cycle([20, 60]), fraud };
  const columns = ['age', 'fraud'];
  expect(gap(await auto(cells, { columns }), 0, 10)).toBeCloseTo(1, 10);
  expect(gap(await auto(cells, { columns, scale: 'standard' }), 0, 10)).toBeGreaterThan(10);
});

test.each([
  ['coordinates', 'common', { x: normal(1, 5e5), y: normal(8, 4e6) }],
  ['numbered columns of like spread', 'common', { v1: normal(), v2: normal(2) }],
  ['a shared unit', 'common', { 'width (cm)': normal(), 'height (cm)': normal(3) }],
  ['years', 'common', { 2019: normal(), 2020: normal(9), 2021: normal(90) }],
  ['ratings', 'common', { price: cycle([1, 2, 3, 4, 5]), taste: cycle([1, 5, 5]) }],
  ['numbered columns a millionfold apart', 'standard', { v1: normal(), v2: normal(1e6) }],
  [
    'one narrow column among like ones',
    'standard',
    { v1: normal(), v2: normal(), v3: normal(1e-6) },
  ],
  ['unrelated names', 'standard', { age: normal(9), score: normal(10) }],
])('%s get the %s scale', async (_, scale, cells) => {
  expect((await auto(cells)).resolved.scale).toBe(scale);
});

test('a common scale keeps the ratios of distances', async () => {
  const prepared = await auto({ x: [0, 3, 0], y: [0, 4, 10] });
  expect(gap(prepared, 0, 2) / gap(prepared, 0, 1)).toBeCloseTo(2, 12);
});

describe('places', () => {
  const cells = { lon: [179.5, -179.5, 0, 0], lat: [0, 0, 90, 0] };

  test('are kilometres apart, across the 180th meridian too', async () => {
    const prepared = await auto(cells);
    // One degree of a circle of radius 6,371 km.
    expect(gap(prepared, 0, 1)).toBeCloseTo(111.19, 2);
    const [first, second] = [0, 1].map((row) => rowOf(prepared.matrix, row));
    const middle = first.map((value, j) => (value + second[j]) / 2);
    const center = centerOf(prepared.features, middle).map(({ name, value }) => [name, value]);
    expect(center).toEqual([
      ['lon', 180],
      ['lat', 0],
    ]);
  });

  test('off the globe are left out', async () => {
    const lat = times(20, (row) => (row === 3 ? -999 : row / 2));
    const { matrix } = await auto({ lat, lon: times(20, (row) => row / 4) });
    expect(matrix.rows).toBe(19);
  });

  test('are asked for when there are none', async () => {
    const work = () => auto({ a: normal(500), b: normal(500) }, { scale: 'sphere' });
    expect(await problemOf(work)).toContain('needs a latitude');
  });
});

describe('answers', () => {
  test.each([
    [AGREEMENT],
    [['Very dissatisfied', 'Somewhat dissatisfied', 'Neither', 'Satisfied', 'Very satisfied']],
    [['Disagree strongly', 'Disagree a little', 'Agree a little', 'Agree strongly']],
    [['Not at all likely', 'Not very likely', 'Somewhat likely', 'Extremely likely']],
    [['Never', 'Rarely', 'Sometimes', 'Often', 'Always']],
    [['very_low', 'low', 'medium', 'high']],
    [['Poor', 'Fair', 'Good', 'Very good', 'Excellent']],
    [['1 - Not at all', '2 - A little', '3 - Very']],
    [['非常不同意', '不同意', '一般', '同意', '非常同意']],
    [['很不满意', '不太满意', '一般', '比较满意', '很满意']],
    [['完全不符合', '比较不符合', '不确定', '比较符合', '完全符合']],
    [['从不', '很少', '有时', '经常', '总是']],
    [['低', '中', '高']],
    [['差', '中', '良', '优']],
  ])('%j are in order', (levels) => {
    const { scores } = scaleOf(levels.toSorted())!;
    expect(levels.toSorted().sort((a, b) => scores.get(a)! - scores.get(b)!)).toEqual(levels);
  });

  test.each([[['red', 'green', 'blue']], [['high', 'agree', 'small']], [['M', 'F', 'S']]])(
    '%j are not',
    (levels) => expect(scaleOf(levels)).toBeNull(),
  );

  const survey = {
    fast: cycle(AGREEMENT),
    kind: cycle(['Agree', 'Disagree', "Don't know", 'Agree']),
  };

  test('share their scale, and "Don’t know" is missing', async () => {
    const { resolved, matrix, discrete } = await auto(survey, { missing: 'drop' });
    expect(resolved.order).toEqual([{ columns: ['fast', 'kind'], levels: AGREEMENT }]);
    expect([matrix.rows, discrete]).toEqual([300, [true, true]]);
  });

  test('stay unordered under a link that names its columns and scale', async () => {
    expect((await auto(survey, { columns: ['fast'], scale: 'standard' })).matrix.dims).toBe(5);
  });

  test('any category can be given an order', async () => {
    const order = [{ columns: ['metal'], levels: ['bronze', 'silver', 'gold'] }];
    const cells = { metal: ['gold', 'bronze', 'silver'] };
    const { matrix } = await auto(cells, { columns: ['metal'], scale: 'none', order });
    expect([...matrix.values]).toEqual([3, 1, 2]);
  });

  test('any order survives a link', () => {
    const name = fc.string({ unit: fc.constantFrom('a', ',', ':', '\\', ' ', '\n'), minLength: 1 });
    const order = fc.record({
      columns: fc.array(name, { minLength: 1 }),
      levels: fc.uniqueArray(name),
    });
    fc.assert(
      fc.property(fc.array(order), (orders) => {
        expect(parseParameter(orderParameter, orderParameter.write(orders))).toEqual(orders);
      }),
      { seed: 1 },
    );
  });
});

describe('missing values', () => {
  const withGaps = (names, gaps) =>
    names.map((name, j) => [
      name,
      times(20, (row) => (gaps[row]?.includes(j) ? null : row * j + 0.5)),
    ]);

  test('a row that lacks a fifth is filled, and one that lacks more is left out', async () => {
    const table = tableOf(withGaps('abcde'.split(''), [[1], [1, 2]]));
    const prepared = await prepareWith(table, { columns: 'abcde'.split('') });
    expect([prepared.resolved.missing, ...prepared.tableRows.slice(0, 2)]).toEqual(['few', 0, 2]);
    const again = await applyFeatures(table, prepared.features, flatOut, prepared.mostMissing);
    expect(again.tableRows).toEqual(prepared.tableRows);
  });

  const falling = { 2023: [9, 0], 2022: [null, 0], 2021: [null, 0], 2020: [3, 0], 2019: [null, 1] };

  test('a series is filled from its neighbours in time', async () => {
    const { matrix, series } = await auto(falling, {
      scale: 'none',
      columns: Object.keys(falling),
    });
    expect(series).toEqual(['2019', '2020', '2021', '2022', '2023']);
    expect([...rowOf(matrix, 0)]).toEqual([3, 3, 5, 7, 9]);
  });

  test('a link that asks for the median gets it', async () => {
    const settings = { scale: 'none', missing: 'median', columns: Object.keys(falling) };
    expect([...rowOf((await auto(falling, settings)).matrix, 0)]).toEqual([1, 3, 0, 0, 9]);
  });
});

test.each([
  [
    ['Jul', 'Aug', 'Sep'],
    [0, 1, 2],
  ],
  [
    ['week 10', 'week 9', 'week 11'],
    [1, 0, 2],
  ],
  [
    ['1/2/21', '12/31/20', '1/1/21'],
    [1, 2, 0],
  ],
  [
    ['2021年', '2020年', '2019年'],
    [2, 1, 0],
  ],
  [['Q1', 'Q2', 'Q3'], null],
])('%j as a series: %j', async (names, order) => {
  const { series } = await auto(names.map((name) => [name, normal()]));
  expect(series).toEqual(order && order.map((at) => names[at]));
});

test('by shape, a row and its multiple coincide, and a flat row is all zeros', async () => {
  const { matrix } = await auto({ a: [1, 100, 0.1], b: [3, 300, 0.1] }, { scale: 'rows' });
  expect([...matrix.values]).toEqual([-1, 1, -1, 1, 0, 0]);
});

const TABLES = {
  shop: {
    region: cycle([1, 2, 3]),
    spend: spending(),
    age: normal(9),
    fraud: cycle([1, ...times(19, () => 0)]),
  },
  survey: { fast: cycle(AGREEMENT), kind: cycle([...AGREEMENT, null, 'Agree']), wait: normal() },
  votes: {
    a: cycle(['y', 'n']),
    b: cycle(['y', 'n', 'n']),
    type: cycle([7, 3, 3, 5]),
    age: normal(),
  },
  series: times(6, (j) => [
    `${2000 + j}`,
    spending().map((value, row) => (row % 50 === j ? null : value)),
  ]),
  places: { latitude: normal(20), longitude: normal(50) },
};

describe.each(Object.entries(TABLES))('the %s table', (_, cells) => {
  const table = tableOf(cells);

  test('gives each row alone, and in a second table, the same point', async () => {
    const { features, matrix, tableRows, mostMissing } = await auto(cells);
    expect((await applyFeatures(table, features, flatOut, mostMissing)).matrix).toEqual(matrix);
    tableRows.slice(0, 60).forEach((tableRow, row) => {
      const cell = (name) =>
        cellOf(
          table.columns.find((column) => column.name === name)!,
          tableRow,
        );
      expect(toScaled(features, cell)).toEqual(rowOf(matrix, row));
    });
  });

  test('is prepared alike from its resolved settings', async () => {
    const first = await auto(cells);
    const second = await prepareWith(first.table, first.resolved);
    expect(second.matrix).toEqual(first.matrix);
  });

  test('says each thing in a line that its button takes away', async () => {
    const { notices } = await auto(cells);
    expect(notices.length).toBeGreaterThan(0);
    for (const { key, params, remedies } of notices) {
      expect(english(key, params).length).toBeLessThan(130);
      const { column = null, ...change } = remedies[0].change;
      const after = await auto(cells, { ...change, columns: column });
      expect(after.notices.map((notice) => notice.key)).not.toContain(key);
    }
  });
});
