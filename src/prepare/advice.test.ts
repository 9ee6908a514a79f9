import { expect, test } from 'vitest';
import { advise } from './advice';
import { summarise } from './summary';
import { columnOf, english, prepareWith, tableOf, times } from './testing/tables';

const wave = (middle, reach) =>
  times(100, (i) => Math.round(10 * (middle + reach * Math.sin(i))) / 10);

async function adviceFor(cells, settings = {}, result = null) {
  const table = tableOf(cells);
  return advise(table, await prepareWith(table, settings), result);
}

test('a column that dominates the distance is pointed out, until it is scaled', async () => {
  const cells = { income: wave(5e4, 1e4), age: wave(40, 10) };
  const [{ text, remedy }] = await adviceFor(cells, { scale: 'none' });
  expect(english(text)).toMatch(/^“income” makes up 100%/);
  expect(await adviceFor(cells, remedy.change)).toEqual([]);
});

test('an outlier with a cluster to itself is named by its table row', async () => {
  const alone = (row) => ({
    labels: Int32Array.from(times(99, (i) => Number(i === row))),
    sizes: [98, 1],
  });
  const cells = { a: wave(0, 1), b: wave(5, 1).with(40, 480) };
  const [{ text, remedy }] = await adviceFor(cells, { omit: [3] }, alone(39));
  expect(english(text)).toMatch(/^Row 41 .*“b”/);
  expect(remedy.change).toEqual({ omit: [3, 41] });
  expect(await adviceFor(cells, { omit: [3] }, alone(7))).toEqual([]);
});

test.each([
  [-200, wave(1200, 600), 9],
  [-999, wave(0, 20), 1],
  [999, wave(40, 20), 3],
  [-1, wave(100, 90), 30],
])('%i looks like a missing marker', async (marker, cells, count) => {
  const advice = await adviceFor({ a: cells.fill(marker, 0, count) });
  expect(advice.map(({ remedy }) => remedy)).toEqual([
    { type: 'missingMarker', marker: String(marker), columns: ['a'] },
  ]);
});

test.each([
  ['a top score', wave(50, 45).fill(99, 0, 5)],
  ['a scale from -1 to 1', times(100, (i) => (i % 3) - 1)],
  ['a cold day', wave(15, 15).fill(-1, 0, 2)],
  ['an overdraft', wave(0, 190).fill(-200, 0, 9)],
])('%s does not', async (_, cells) => {
  expect(await adviceFor({ a: cells })).toEqual([]);
});

test('a summary gives a histogram or the commonest levels', () => {
  const numbers = summarise(columnOf('a', [0, 0.5, null, 16, 7.5]));
  expect(numbers).toMatchObject({ missing: 1, mean: 6, min: 0, max: 16 });
  expect(numbers.histogram.join('')).toBe('2000000100000001');
  const { distinct, top } = summarise(columnOf('b', 'abcdefggggff'.split('')));
  expect([distinct, top.map(({ level, count }) => level + count).join()]).toEqual([
    7,
    'g4,f3,a1,b1,c1',
  ]);
});
