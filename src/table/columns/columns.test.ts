import { describe, expect, test } from 'vitest';
import { lines, read } from '../testing/reading';

describe('decimal marks', () => {
  test.each([';', '\t'])('are read together with the separator %j', async (separator) => {
    const text = '120,5;-21.419,06\n3;1.234'.replaceAll(';', separator);
    const { rows, reading } = await read(text);
    expect(rows.flat()).toEqual([120.5, -21419.06, 3, 1234]);
    expect(reading.options).toMatchObject({ separator, decimal: ',', headerRow: 0 });
  });

  test('can be overridden, as can the separator', async () => {
    expect((await read('a;b\n1,5;2\n2,5;3', { decimal: '.' })).rows[0]).toEqual(['1,5', 2]);
    expect((await read('1,5;2\n2,5;3', { separator: ',' })).rows[0]).toEqual([1, '5;2']);
  });

  test('one column of decimal commas stays one column', async () => {
    expect((await read('price\n1,5\n2\n3,25')).rows).toEqual([[1.5], [2], [3.25]]);
  });

  test('other columns decide 1,234', async () => {
    expect((await read('a\tb\n1,234\t0.5\n5,678\t2')).rows[0][0]).toBe(1234);
    const { rows, notices } = await read('a\tb\n1,234\t0,5\n5,678\t2');
    expect([rows[0][0], notices]).toEqual([1.234, []]);
  });

  test('where nothing decides 1,234, a notice names the column', async () => {
    const text = 'a,b\n"1,234",1\n"5,678",2';
    const { rows, reading, table } = await read(text);
    expect([rows[0][0], reading.ambiguousColumns]).toEqual([1234, ['a']]);
    expect(table.notices).toEqual([
      {
        key: 'table.ambiguousPoint',
        params: { columns: ['a'], value: '1,234', withPoint: 1234, withComma: 1.234 },
      },
    ]);
    const chosen = await read(text, { decimal: ',' });
    expect([chosen.rows[0][0], chosen.notices]).toEqual([1.234, []]);
  });

  test('a mark that shows late decides the early rows too', async () => {
    const { rows } = await read(`a\tb\n${lines(3000, () => '1,234\t1')}2\t0,5\n`);
    expect([rows[0], rows[3000]].flat()).toEqual([1.234, 1, 2, 0.5]);
  });

  test('a column can differ from its file', async () => {
    const text = 'a;b;lat\n1,5;2,5;52.1\n3,5;4,5;48.123';
    const { rows, reading } = await read(text);
    expect(rows[1]).toEqual([3.5, 4.5, 48.123]);
    expect((await read(text, reading.options)).rows).toEqual(rows);
  });
});

describe('missing cells', () => {
  const around = (cell) => `x,y\n1.5,1\n${cell},2\n2.5,3\n3.5,4`;

  test.each([
    ['n/a', 'markers'],
    ['NULL', 'markers'],
    ['None', 'markers'],
    ['#DIV/0!', 'markers'],
    ['2.o', 'typos'],
    ['-inf', 'typos'],
    ['1e999', 'typos'],
  ])('%s in a number column is missing, and a notice gives its row', async (cell, notice) => {
    const { rows, table, notices, written } = await read(around(cell));
    expect(rows.map(([x]) => x)).toEqual([1.5, null, 2.5, 3.5]);
    expect([table.columns[0].missing, notices, written[1][0]]).toEqual([1, [notice], cell]);
    const { cell: one, cells = [one] } = table.notices[0].params;
    expect(cells[0].params).toEqual({ value: cell, row: 2, fileRow: 3 });
  });

  test('extra markers match as text in any case, and as numbers', async () => {
    const text = 'x;kind\n1,5;a\n-200,0;LOST\nlost;-200\n-200;None';
    const { rows } = await read(text, { missingMarkers: ['-200', 'Lost'] });
    expect(rows.flat()).toEqual([1.5, 'a', null, null, null, null, null, 'None']);
  });

  test('a wide table of typos gives few notices', async () => {
    const row = (cell) => `${Array(50).fill(cell).join(',')}\n`;
    const { notices } = await read(row('h') + row('1').repeat(9) + row('oops') + row('2'));
    expect(notices).toEqual([...Array(5).fill('typos'), 'moreColumns']);
  });
});

describe('types', () => {
  const column = async (cell, count = 12, name = 'x') =>
    (await read(`${name}\ty\n${lines(count, (i) => `${cell(i)}\t${i}`)}`)).table.columns[0];

  test.each([
    ['category', (i) => ['red', 'blue'][i % 2]],
    ['category', (i) => ['TRUE', 'FALSE'][i % 2]],
    ['category', (i) => ['0', '1', '3+'][i % 3]],
    ['text', (i) => `Person ${i}`],
    ['text', (i) => `${9007199254740993n + BigInt(i)}`],
    ['date', (i) => `${i + 1}.03.2024`],
    ['date', (i) => 20240301 + i],
    ['date', (i) => `${i}:30`],
    ['number', (i) => 45000 + i],
    ['number', (i) => 2000 + i],
  ])('case %# is %s', async (type, cell) => expect((await column(cell)).type).toBe(type));

  test('day counts under a date’s name are dates', async () => {
    expect((await column((i) => 45000 + i, 12, 'orderDate')).type).toBe('date');
  });

  test('codes are told from signed quantities', async () => {
    expect((await column((i) => `00${i}`)).writtenAsCode).toBe(true);
    expect((await column((i) => `+${i + 30}`)).writtenAsCode).toBe(true);
    expect((await column((i) => (i ? `+${i}` : '-3'))).writtenAsCode).toBe(false);
  });

  test('a type that shows after thousands of rows holds for all of them', async () => {
    const words = await column((i) => (i < 2000 ? `0${i}` : `A${i}`), 4000);
    expect([words.type, words.levels[words.codes[7]]]).toEqual(['text', '07']);
    const late = await column((i) => (i < 3000 ? '' : 'yes'), 4000);
    expect([late.type, late.missing]).toEqual(['category', 3000]);
    const numbers = await column((i) => (i < 300 ? 'pending' : i), 5000);
    expect([numbers.type, numbers.missing, numbers.values[4999]]).toEqual(['number', 300, 4999]);
  });

  test('a rare slip of case joins its category, while real differences stay', async () => {
    expect((await column((i) => (i === 0 ? 'north' : ' North'))).levels).toEqual(['North']);
    expect((await column((i) => ['AaB', 'aab'][i % 2])).levels).toEqual(['AaB', 'aab']);
  });

  test('types can be chosen', async () => {
    const types = [
      ['zip', 'category'],
      ['n', 'number'],
    ];
    const { rows } = await read('zip,n\n08123,1\n10001,x', { types });
    expect(rows.flat()).toEqual(['08123', 1, '10001', null]);
  });

  test.each(['"[0.1, 0.2]"', '[0.1 0.2]', '"{0.1,0.2}"', '"(0.1, 0.2)"'])(
    'the list %s gives a column for each element',
    async (list) => {
      const { names, rows, written } = await read(`id,v\n1,${list}\n2,\n3,${list}`);
      expect(names).toEqual(['id', 'v[0]', 'v[1]']);
      expect(rows.flat()).toEqual([1, 0.1, 0.2, 2, null, null, 3, 0.1, 0.2]);
      expect(written[0]).toEqual(['1', '0.1', '0.2']);
    },
  );

  test('cells are visited as they were written', async () => {
    const { written } = await read('id,price,big\n0001,$0.70 ,9007199254740993\n0002,NA,=1+1');
    expect(written.flat()).toEqual(['0001', '$0.70 ', '9007199254740993', '0002', 'NA', '=1+1']);
  });
});
