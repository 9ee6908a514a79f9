import { expect, test } from 'vitest';
import { Random } from '../core/random';
import { prepareWith, tableOf, times } from './testing/tables';

const ROWS = 300;
const random = new Random(2);
const between = (low, high) => times(ROWS, () => low + random.below(high - low + 1));
const words = (...levels) => times(ROWS, () => levels[random.below(levels.length)]);
const MEASURED = { a: between(5, 90), b: between(5, 90), c: between(5, 90) };

/** Each row's place among the rows before it that are in the same class. */
function placesIn(classes) {
  const seen = new Map();
  return classes.map((each) => seen.set(each, (seen.get(each) ?? 0) + 1).get(each));
}

const featuresOf = async (cells, settings = {}) =>
  (await prepareWith(tableOf(cells), settings)).resolved.columns;

test.each([
  ['Bib', between(1, 30_000)],
  ['会员卡号', between(10_000, 99_999)],
  ['客户ID', between(10_000, 99_999)],
  ['pan', between(1e8, 2e8).map((value) => 4e15 + value)],
  ['Seat', times(ROWS, (row) => (row < 9 ? row + 1 : row))],
  ['Division', placesIn(between(1, 4))],
  ['Within class', placesIn(between(1, 4))],
  ['名次', between(1, 900)],
  ['Region', between(1, 3)],
  ['payment_type', between(1, 5)],
  ['month', between(1, 12)],
  ['渠道', between(1, 2)],
])('%s is no feature', async (name, cells) => {
  expect(await featuresOf({ ...MEASURED, [name]: cells })).toEqual(['a', 'b', 'c']);
});

test.each([
  ['score', between(1, 100)],
  ['visits per month', between(1, 12)],
  ['month', between(1, 72)],
  ['Overall', between(46, 94)],
  ['purchases', times(ROWS, () => 1 + Math.floor(-12 * Math.log(1 - random.uniform())))],
])('%s is a feature', async (name, cells) => {
  expect(await featuresOf({ ...MEASURED, [name]: cells })).toContain(name);
});

test('a survey tool’s columns are left out, but a status elsewhere is not taken for one', async () => {
  const own = { Progress: between(80, 100), 'Duration (in seconds)': between(50, 900) };
  expect(
    await featuresOf({ ...own, ResponseId: times(ROWS, (row) => `R${row}`), ...MEASURED }),
  ).toEqual(['a', 'b', 'c']);
  expect(await featuresOf({ ...own, 'Start date': words('x', 'y') })).toEqual(Object.keys(own));
});

test('codes for a kind are a category, unless a link names them as a feature', async () => {
  const table = tableOf({ ...MEASURED, Region: between(1, 3) });
  expect((await prepareWith(table)).table.columns[3].type).toBe('category');
  expect((await prepareWith(table, { columns: ['a', 'Region'] })).matrix.dims).toBe(2);
});

test('a table of mostly categories is clustered on them', async () => {
  const categories = { p: words('y', 'n'), q: words('y', 'n'), r: words('u', 'v', 'w') };
  expect(await featuresOf({ ...categories, a: MEASURED.a })).toEqual(['p', 'q', 'r', 'a']);
  expect(await featuresOf({ ...categories, ...MEASURED })).toEqual(['a', 'b', 'c']);
});

test('day numbers under another name stay, with a remedy that makes them dates', async () => {
  const { notices } = await prepareWith(tableOf({ ...MEASURED, seen: between(44_000, 45_500) }));
  expect(notices[0].remedies[0].change).toMatchObject({
    column: ['a', 'b', 'c'],
    type: [['seen', 'date']],
  });
});

test('work stored by version 0.1 keeps its columns and rows', async () => {
  const cells = {
    ...MEASURED,
    Bib: between(1, 30_000).with(0, null),
    Region: between(1, 3),
    mood: words('low', 'medium', 'high'),
  };
  const { resolved, matrix } = await prepareWith(tableOf(cells), { defaults: '0.1' });
  expect(resolved).toMatchObject({ columns: ['a', 'b', 'c', 'Bib', 'Region'], missing: 'drop' });
  expect(matrix).toMatchObject({ rows: ROWS - 1, dims: 5 });
});

test('a sorted first column beside names is their key', async () => {
  const gate = times(ROWS, (row) => 500 + row * 3);
  const name = times(ROWS, (row) => `Gate ${row}`);
  expect(await featuresOf({ gate, name, ...MEASURED })).toEqual(['a', 'b', 'c']);
  expect(await featuresOf({ name, gate, ...MEASURED })).toContain('gate');
});
