import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { flatOut } from '../core/pace';
import { tableOf, times } from '../prepare/testing/tables';
import { readTable } from '../table/read';
import { rowsCsv } from './rows-csv';

async function exported(text, tableRows = [], labels = [], options = {}) {
  const file = { name: 'test.csv', bytes: new Blob([text]) };
  const { table, reading } = await readTable(file, options, flatOut);
  const source = { file, options: reading.options };
  return rowsCsv({ table, source, tableRows, labels, names: ['low', '=HIGH(), "x"'] }, flatOut);
}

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
  const blob = await rowsCsv(
    { table, source: null, tableRows: [], labels: [], names: [] },
    flatOut,
  );
  expect((await linesOf(blob)).slice(1).map(parseFloat)).toEqual(values);
});

test('any text reads back as itself, or behind an apostrophe, and never as a formula', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ",;a('.split('')), minLength: 2 });
  await fc.assert(
    fc.asyncProperty(text, async (cell) => {
      const table = tableOf({ a: [cell] });
      const blob = await rowsCsv(
        { table, source: null, tableRows: [], labels: [], names: [] },
        flatOut,
      );
      const [read] = Papa.parse(await blob.text(), { delimiter: ',', newline: '\r\n' }).data[1];
      expect([cell, `'${cell}`]).toContain(read);
      expect(read).not.toMatch(/^[=+\-@\t\r]/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
