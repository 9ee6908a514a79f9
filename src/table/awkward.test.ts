import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shownCellOf } from './table';
import { outcome, read } from './testing/reading';

const fixture = (path) => readFileSync(new URL(`fixtures/${path}`, import.meta.url));
const awkward = (name, options = {}) => read(fixture(`awkward/${name}`), options, name);
const EXPECTED = JSON.parse(String(fixture('awkward/expected.json')));

test.each(Object.keys(EXPECTED))('%s has the expected rows and values', async (file) => {
  const { rows, columns = [], features = [], exported = [], link } = EXPECTED[file];
  const result = await awkward(file, Object.fromEntries(new URLSearchParams(link)));
  const named = (name) => result.table.columns[result.names.indexOf(name)];
  expect(result.table.rows).toBe(rows);
  for (const { name, missing, mean } of columns) {
    expect(named(name).missing).toBe(missing);
    if (mean === undefined) continue;
    const sum = named(name).values.reduce((total, value) => total + (value || 0), 0);
    expect(sum / (rows - missing) / mean).toBeCloseTo(1, 7);
  }
  expect(features.map((name) => named(name)?.type)).toEqual(features.map(() => 'number'));
  expect(result.written.flat()).toEqual(expect.arrayContaining(exported));
  expect((await awkward(file, result.reading.options)).rows).toEqual(result.rows);
});

test.each([
  ['e-codes.csv', 0, '310E11'],
  ['multi-select.csv', 2, '1'],
  ['long-ids.csv', 0, '4000123456789000'],
  ['long-ids.csv', 1, '06588'],
  ['long-ids.parquet', 2, '2024-01-01 00:00:00.123456'],
  ['long-ids.parquet', 3, '12345678901234567890'],
])('in %s, column %d shows %s', async (file, column, text) => {
  expect(shownCellOf((await awkward(file)).table.columns[column], 0)).toBe(text);
});

test.each([
  ['pandas-index.parquet', [undefined, undefined, 'index']],
  ['numbered-columns.json', ['index', undefined, undefined, undefined]],
  ['comment-as-header.arff', ['attribute', 'attribute', 'attribute', 'class']],
])('%s declares %j', async (file, roles) => {
  expect((await awkward(file)).table.columns.map(({ declared }) => declared)).toEqual(roles);
});

// These are what release 0.1 read from each file.
test.each([
  ['hidden-sheet.xlsx', ({ names }) => names, ['rate', 'limit']],
  ['numbered-columns.json', ({ table }) => table.rows, 3],
  ['totals-row.xlsx', ({ table }) => table.rows, 121],
  ['thousands-dots.csv', ({ rows }) => rows[0][1], 1.458],
  ['multi-select.csv', ({ rows }) => rows[2][2], 1.3],
  ['e-codes.csv', ({ rows }) => rows[0][0], 310e11],
  ['flagged-numbers.tsv', ({ types }) => types, ['text', 'number', 'text', 'text']],
  ['split-times.csv', ({ types }) => types, ['number', 'date', 'date']],
  ['two-row-header.xlsx', ({ names }) => names[3], '城镇 (2)'],
  ['number-in-title.xlsx', ({ table }) => table.rows, 33],
  ['merged-cells.xlsx', ({ written }) => written[1][0], ''],
  ['flagged-numbers.tsv', ({ rows }) => rows[4][3], ':'],
  ['comment-as-header.arff', ({ names, rows }) => [names[1], rows.length], ['south', 30]],
  ['region-na.csv', ({ rows }) => rows[0][0], null],
])('work saved on %s keeps its reading', async (file, part, expected) => {
  expect(part(await awkward(file, { firstRelease: true }))).toEqual(expected);
});

test.each([
  ['name,height,mass\n-,-,--\nAnn,1.62,55\nBo,1.8,81\nCy,1.75,70\n', 4],
  ['name,height,mass\nAnn,1.62,55\nBo,1.8,81\nCy,1.75,70\nAverage,1.723,68.7\nMedian,1.75,70\n', 5],
])('saved work keeps the rows of %j', async (text, count) => {
  expect((await read(text, { firstRelease: true })).table.rows).toBe(count);
});

test.each(['country,2019,2020\n', '0,1,2\n', 'name;5K;10K'])('%j has no rows', async (text) => {
  expect(await outcome(text)).toBe('noRows');
});

test('listings and results keep their numbers beside words and arrows', async () => {
  const { rows } = await read(
    '单价,容积率,白细胞\n单价400元/平米,1.5,4.8↑\n单价500元/平米,暂无数据,5\n单价600元/平米,暂无,3↓\n单价700元/平米,2,6',
  );
  expect(rows.join(' ')).toBe('400,1.5,4.8 500,,5 600,,3 700,2,6');
});

test('subtotals are skipped when their numbers add up', async () => {
  const { rows } = await read(
    'shop,x,y\na,1,2\nb,3,4\nNorth Total,4,6\nc,5,6\nTotal Wine,2,9\nd,7,8\nSouth Total,14,23\nGrand Total,18,29',
  );
  expect(rows.map(([shop]) => shop)).toEqual(['a', 'b', 'c', 'Total Wine', 'd']);
});

test('a marker for one column leaves the others alone', async () => {
  const { table } = await awkward('marker-in-one-column.csv', { columnMarkers: [['age', '-1']] });
  expect(table.columns.map(({ missing }) => missing)).toEqual([15, 0, 0]);
});

test('text that does not decode is shown in the likely encodings', async () => {
  const { reading } = await awkward('gbk-footer.csv');
  expect(reading.encodings[0]).toEqual({ encoding: 'gb18030', text: '地区,甲产值,乙产值' });
});

describe('a workbook saved by LibreOffice', () => {
  test.each(['xlsx', 'xls', 'ods'])('reads the same as .%s', async (kind) => {
    const { names, rows, reading, notices } = await read(fixture(`libreoffice/race.${kind}`));
    expect([reading.options.sheet, reading.hiddenSheets]).toEqual(['Race', ['Lookup']]);
    expect(names.join()).toBe('club,zip,day,first time,first points,second time,second points');
    expect(rows).toEqual(
      Array.from({ length: 6 }, (_, i) => [
        i < 3 ? 'North' : 'South',
        7214 + i,
        `2024-01-0${i + 1}`,
        600 + 60 * i,
        i + 0.5,
        27 * 3600 + i,
        2 * i + 1,
      ]),
    );
    expect(notices).toEqual(expect.arrayContaining(['titleRows', 'footerRows']));
  });

  test('tells of hidden rows, and keeps the zeros that a format adds', async () => {
    const { notices, written } = await read(fixture('libreoffice/race.xlsx'));
    expect([notices.includes('hiddenRows'), written[0][1]]).toEqual([true, '07214']);
  });

  test('before it is saved, its formulas have no values', async () => {
    const { table } = await read(fixture('libreoffice/unsaved-formulas.xlsx'));
    expect(table.notices).toContainEqual({ key: 'table.emptyFormulas', params: { count: 8 } });
  });
});

// pyarrow wrote these files from random numbers, and rejects them once these bytes are zeroed.
test.each([
  ['lz4', 6033, 6034],
  ['delta', 5080, 5084],
])('wrong lengths in a page of %s.parquet are an error', async (name, from, to) => {
  const file = fixture(`pyarrow/${name}.parquet`);
  expect(await outcome(file)).toBe('table');
  expect(await outcome(file.fill(0, from, to))).toBe('damagedParquet');
});
