import { afterAll, expect, test } from 'vitest';
import { flatOut } from '../../core/pace';
import { english, times } from '../../prepare/testing/tables';
import { sourcesOf } from '../inputs';
import { loading, startDuckDb } from '../testing/databases';
import { modelOf, numberFeature as number, resultOf } from '../testing/models';
import { conversionsNeeded } from './conversions';
import { sqlQuery } from './query';

const database = await startDuckDb();
afterAll(() => database.close());

/** The rows that the query gives for one column, called `a`. */
function run(model, cells, type?) {
  const table = loading(
    'duckdb',
    ['a'],
    cells.map((cell) => [cell]),
    [type],
  );
  return database.run(table + sqlQuery(model, 'duckdb', ['a']).text);
}
const clustersOf = async (...given) => (await run(...given)).map((row) => row[1]).join();

test('a tie goes to the lowest cluster, and integers neither truncate nor overflow', async () => {
  const model = modelOf([number('a', { spread: 2 })], [[1], [0], [0.5], [4e18]]);
  expect(await clustersOf(model, [1, 0, 2, 9e18], 'BIGINT')).toBe('2,1,0,3');
  expect(await clustersOf(modelOf([number('a')], [[2], [0]]), [1])).toBe('0');
});

test('names of clusters stay text', async () => {
  const names = ["it's", '"; DROP TABLE your_table; --', '高\n收入', '\\'];
  const rows = await run(modelOf([number('a')], [[0], [1], [2], [3]], { names }), [0, 1, 2, 3]);
  expect(rows.map((row) => row[2])).toEqual(names);
});

test('NA, NaN and declared markers are missing, but a number it cannot read is an error', async () => {
  const model = modelOf([number('a')], [[0]], { missingMarkers: ['-200'] });
  expect(await clustersOf(model, ['NA', '', '-200.0', '3'])).toBe(',,,0');
  expect(await clustersOf(model, [NaN, 1], 'DOUBLE')).toBe(',0');
  await expect(run(model, ['$1,200'])).rejects.toThrow(/convert/);
});

test('it reads the forms that the app saw, and fails on another unit', async () => {
  const { model } = await resultOf('n,a\nx,"1,200 kg"\ny,(5 kg)\nz,7.5 kg\n', [[-5], [7], [1200]]);
  expect(await clustersOf(model, ['1,100 kg', '(4 kg)', '8kg', '6'])).toBe('2,0,1,1');
  await expect(run(model, ['12 lb'])).rejects.toThrow(/convert/);
});

test('dots part thousands in text, but not in a column that was loaded as numbers', async () => {
  const { model } = await resultOf('n;a\nx;1.234,5\ny;2,5\nz;3,25\n', [[1.5], [1458]]);
  expect(await clustersOf(model, ['1.458', '1,458'])).toBe('1,0');
  expect(await clustersOf(model, [1.458], 'DOUBLE')).toBe('0');
});

test('durations are read from a column of times', async () => {
  const { model } = await resultOf('n,a\nx,0:18:10\ny,1:02:03\nz,0:19:00\n', [[1090], [3723]]);
  expect(await clustersOf(model, ['00:20:00', '01:00:00'], 'TIME')).toBe('0,1');
});

test('levels match in another case, and when loaded as booleans or floats', async () => {
  const levelsModel = (levels) =>
    modelOf(
      levels.map((level) => ({ type: 'level', column: 'a', level, weight: 1, fill: null })),
      [
        [1, 0],
        [0, 1],
      ],
    );
  expect(await clustersOf(levelsModel(['Yes', 'No']), ['no ', 'YES', 'maybe'])).toBe('1,0,');
  expect(await clustersOf(levelsModel(['Yes', 'No']), ['false', 'true'], 'BOOLEAN')).toBe('1,0');
  expect(await clustersOf(levelsModel(['1', '2']), [2, 1], 'DOUBLE')).toBe('1,0');
});

const wideModel = (width) =>
  modelOf(
    times(width, (j) => number(`v${j}`)),
    [times(width, () => 0), times(width, () => 1)],
  );

test('a wide table, whose sums are bracketed, is assigned too', async () => {
  const header = times(150, (j) => `v${j}`);
  const table = loading('duckdb', header, [header.map(() => 0.9), header.map(() => 0.1)]);
  const rows = await database.run(table + sqlQuery(wideModel(150), 'duckdb', header).text);
  expect(rows.map((row) => row.at(-2))).toEqual(['1', '0']);
});

test.each([
  ['bigquery', 1700, []],
  ['bigquery', 6000, [expect.stringMatching(/BigQuery will refuse.* 1,048,576/)]],
  ['postgresql', 1662, []],
  ['postgresql', 1663, [expect.stringMatching(/1,665 columns, and the limit is 1,664/)]],
])('%s says whether a query of %i columns passes its limit', (dialect, width, texts) => {
  expect(sqlQuery(wideModel(width), dialect, []).warnings.map((each) => english(each))).toEqual(
    texts,
  );
});

test.each([
  ['n,a\nx,"$1,200"\ny,(5)\nz,NA\nw,7\n', []],
  ['n,a\nx,−1.5\ny,2\nz,3\n', [expect.stringContaining('a (such as “−1.5”)')]],
  ['n;a\nx;1.458\ny;2,5\nz;3\n', [expect.stringContaining('a fraction: a.')]],
])('for %j it names the columns to convert', async (text, texts) => {
  const { model, table, source } = await resultOf(text, [[0]], { columns: ['a'] });
  const found = await conversionsNeeded(sourcesOf(model), table, source, flatOut);
  expect(found.map((each) => english(each))).toEqual(texts);
});

test.each([
  ['postgresql', '"a`b\\""c"', "'it''s \\ ${x}\n'"],
  ['spark', '`a``b\\"c`', "'it\\'s \\\\ \\u0024{x}\\u000a'"],
  ['bigquery', '`a\\`b\\\\"c`', "'it\\'s \\\\ \\u0024{x}\\u000a'"],
])('%s quotes names and text in its own way', (dialect, identifier, text) => {
  const model = modelOf([number('a`b\\"c')], [[0]], { names: ["it's \\ ${x}\n"] });
  const query = sqlQuery(model, dialect, []).text;
  expect(query).toContain(`CAST(clusterlens_row.${identifier} AS`);
  expect(query).toContain(`THEN ${text} END`);
});

test('Spark is shown no variable to substitute', () => {
  const groups = { column: '${id}', totals: [{ name: 's', of: '${env:HOME}', as: 'sum' }] };
  const model = modelOf([number('s')], [[0]], { groups, names: ['${x}'] });
  expect(sqlQuery(model, 'spark', [], 'a.${table}').text).not.toContain('${');
});
