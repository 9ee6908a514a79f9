import fc from 'fast-check';
import { readXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { problemOf, tableOf, times } from '../prepare/testing/tables';
import { readTable } from '../table/read';
import { rowsFile } from './rows';

async function exported(text, tableRows = [], labels = [], options = {}, format = 'csv') {
  const file = { name: 'test.csv', bytes: new Blob([text]) };
  const { table, reading } = await readTable(file, options, flatOut);
  const source = { file, reading };
  return rowsFile(
    { table, source, tableRows, labels, names: ['low', '=HIGH(), "x"'] },
    format,
    flatOut,
  );
}

const readSheet = async (blob) => (await readXlsx(await blob.arrayBuffer())).sheets[0].rows;
const linesOf = async (blob) => (await blob.text()).split('\r\n').slice(0, -1);

test('every row is kept in order and as written, left-out rows and noise included', async () => {
  const blob = await exported(
    'id,price,note\n001,"$1,200",é\n002,NA,"a\nb"\n003,-3.50,=1+1\n004,12%,@x\n',
    [0, 2, 3],
    [1, -1, 0],
  );
  expect([...new Uint8Array(await blob.arrayBuffer()).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(await linesOf(blob)).toEqual([
    'id,price,note,cluster,cluster_name',
    `001,"$1,200",é,1,"'=HIGH(), ""x"""`,
    '002,NA,"a\nb",,',
    "003,-3.50,'=1+1,-1,",
    "004,12%,'@x,0,low",
  ]);
});

test('numbers from a decimal-comma file stay the same numbers', async () => {
  const text = 'a;b\n120,5;1.234\n-21.419,06;1,234\n−3,5%;-200,0\n';
  expect(
    (await linesOf(await exported(text, [], [], { missingMarkers: ['-200'] }))).slice(1),
  ).toEqual(['120.5,1234,,', '-21419.06,1.234,,', '-3.5%,-200,,']);
});

test('the added columns get names of their own', async () => {
  const [header] = await linesOf(await exported('=a,Cluster,cluster_name\n1,2,x\n3,4,y\n'));
  expect(header).toBe("'=a,Cluster,cluster_name,cluster (2),cluster_name (2)");
});

test('a generated table longer than one part keeps every digit', async () => {
  const values = times(60_000, Math.sin);
  const table = tableOf({ x1: values });
  const blob = await rowsFile(
    { table, source: null, tableRows: [], labels: [], names: [] },
    'csv',
    flatOut,
  );
  expect((await linesOf(blob)).slice(1).map(parseFloat)).toEqual(values);
});

test('any text reads back as itself, or behind an apostrophe, and never as a formula', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ",;a('.split('')), minLength: 2 });
  await fc.assert(
    fc.asyncProperty(text, async (cell) => {
      const table = tableOf({ a: [cell] });
      const blob = await rowsFile(
        { table, source: null, tableRows: [], labels: [], names: [] },
        'csv',
        flatOut,
      );
      const [read] = Papa.parse(await blob.text(), { delimiter: ',', newline: '\r\n' }).data[1];
      expect([cell, `'${cell}`]).toContain(read);
      expect(read).not.toMatch(/^[=+\-@\t\r]/);
    }),
    { seed: 1, numRuns: 300 },
  );
});

const IDS = 'zip,card,code\n07214,4000123456789037,="01000"\n10001,4000123456789045,="02000"\n';

test('IDs keep every character', async () => {
  expect((await linesOf(await exported(IDS)))[1]).toBe('07214,4000123456789037,01000,,');
  expect((await readSheet(await exported(IDS, [], [], {}, 'xlsx')))[1].slice(0, 3)).toEqual([
    '07214',
    '4000123456789037',
    '01000',
  ]);
});

test('a workbook has numbers as numbers, dates as dates and formulas as text', async () => {
  const text = 'price;day;note\n1.200,5;2024-02-29;=1+1\n12%;2024-03-01;<b> & 高\nNA;;x\n';
  expect(await readSheet(await exported(text, [0, 1], [1, -1], {}, 'xlsx'))).toEqual([
    ['price', 'day', 'note', 'cluster', 'cluster_name'],
    [1200.5, new Date('2024-02-29'), '=1+1', 1, '=HIGH(), "x"'],
    [12, new Date('2024-03-01'), '<b> & 高', -1, null],
    ['NA', null, 'x', null, null],
  ]);
});

test('a table that Excel could not open is refused before any row is written', async () => {
  const table = { ...tableOf({ a: [1] }), rows: 1_048_576 };
  const rows = { table, source: null, tableRows: [], labels: [], names: [] };
  expect(await problemOf(() => rowsFile(rows, 'xlsx', flatOut))).toMatch(/1,048,575 rows/);
});

test('a mixture adds each row’s probability', async () => {
  const certainty = { name: 'probability', values: [2 / 3] };
  const rows = { table: tableOf({ a: [1, 2] }), source: null, tableRows: [1], labels: [0] };
  expect(
    await linesOf(await rowsFile({ ...rows, certainty, names: ['A'] }, 'csv', flatOut)),
  ).toEqual(['a,cluster,cluster_name,cluster_probability', '1,,,', '2,0,A,0.666667']);
});
