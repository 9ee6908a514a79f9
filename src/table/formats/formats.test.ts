import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { parquetMetadata } from 'hyparquet';
import { parquetWriteBuffer } from 'hyparquet-writer';
import { describe, expect, test } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { previewTable } from '../read';
import { fileOf, lines, outcome, read } from '../testing/reading';

const workbook = (sheets) =>
  writeExcelFile(
    Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'yyyy-mm-dd' })),
  ).toBuffer();
const parquet = (columnData, rowGroupSize?) =>
  new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize }));
const latin1 = (text) => Buffer.from(text, 'latin1');

describe('text', () => {
  test('a byte-order mark outranks the chosen encoding', async () => {
    const { rows, reading } = await read(Buffer.from('\ufeffa\tb\n1\t中', 'utf16le'), {
      encoding: 'gbk',
    });
    expect([rows, reading.options.encoding]).toEqual([[[1, '中']], 'utf-16le']);
  });

  test('text that does not decode names the encoding', async () => {
    const bytes = latin1('\xb9\xfa,n\nx,1');
    const wrong = await read(bytes);
    expect([wrong.reading.undecodable, wrong.notices]).toEqual([true, ['undecodable']]);
    const right = await read(bytes, { encoding: 'gb18030' });
    expect([right.reading.undecodable, right.names]).toEqual([false, ['国', 'n']]);
  });
});

describe('JSON', () => {
  const records = '[{"x":1.5,"y":"a"},{"x":2,"y":"b"}]';

  test.each([
    records,
    '{"x":1.5,"y":"a"}\r\n\r\n{"x":2,"y":"b"}\n',
    `{"status":"ok","result":{"links":[{"to":1}],"rows":${records}}}`,
    `{"schema":{"fields":[{"n":1},{"n":2},{"n":3}]},"data":${records}}`,
    `[{"page":1},${records}]`,
    `\`\`\`json\n${records}\n\`\`\`\n`,
    '{"x":[1.5,2],"y":["a","b"]}',
    '{"columns":["x","y"],"data":[[1.5,"a"],[2,"b"]]}',
    '[["x","y"],[1.5,"a"],[2,"b"]]',
  ])('%s is two rows of x and y', async (text) => {
    const { names, rows, reading } = await read(text, {}, 'pasted');
    expect([reading.format, names, rows.flat()]).toEqual(['json', ['x', 'y'], [1.5, 'a', 2, 'b']]);
  });

  test.each(['{"x":{"0":1,"1":2},"y":{"0":3,"1":4}}', '{"0":{"x":1,"y":3},"1":{"x":2,"y":4}}'])(
    'the keys of %s become a column',
    async (text) => expect((await read(text)).rows.flat()).toEqual([0, 1, 3, 1, 2, 4]),
  );

  test('nested records, lists, late keys and long IDs all come through', async () => {
    const { names, written } = await read(`[
      {"id":9007199254740993,"at":{"lat":1,"lon":NaN},"v":[1,2],"tags":["a"],"__proto__":true},
      {"id":9007199254740995,"at":null,"v":[3,4],"late":"NaN, 12345678901234567]"}]`);
    expect(names).toEqual(['id', 'at.lat', 'at.lon', 'v[0]', 'v[1]', 'tags', '__proto__', 'late']);
    expect(written).toEqual([
      ['9007199254740993', '1', '', '1', '2', '["a"]', 'true', ''],
      ['9007199254740995', '', '', '3', '4', '', '', 'NaN, 12345678901234567]'],
    ]);
  });

  test('a broken line is reported', async () => {
    const { table } = await read('{"x":1}\n{"x":2}\n{"x":');
    expect(table.notices).toEqual([{ key: 'table.brokenLines', params: { count: 1, row: 3 } }]);
  });

  test('a header in brackets is not JSON', async () => {
    expect((await read('[mm],[kg]\n1,2')).names).toEqual(['[mm]', '[kg]']);
  });
});

test('ARFF gives its declared types, from dense and sparse rows', async () => {
  const { names, types, rows } = await read(`% a, b
    @RELATION r
    @ATTRIBUTE 'leaf size' REAL
    @attribute grade {1, 2, 'very good'}
    @attribute note string
    @data
    1.5, 2, 'it\\'s, 5%' % a remark
    ?,'very good',x,{2}
    {2 y}`);
  expect([names, types]).toEqual([
    ['leaf size', 'grade', 'note'],
    ['number', 'category', 'text'],
  ]);
  expect(rows).toEqual([
    [1.5, '2', "it's, 5%"],
    [null, 'very good', 'x'],
    [0, '1', 'y'],
  ]);
});

describe('xlsx', () => {
  const data = [
    ['Sales'],
    ['id', 'day', 'amount', 'paid'],
    ['0001', new Date('2024-01-31'), 1.234, true],
    ['0002', new Date('2024-02-01T08:30:01Z'), 2.5, false],
  ];

  test('the sheet with the numbers is read, and another can be chosen', async () => {
    const bytes = await workbook({ Empty: [], Notes: [['About'], ['Made by hand']], Data: data });
    const { written, types, reading, notices } = await read(bytes, {}, 'misnamed.csv');
    expect(written).toEqual([
      ['0001', '2024-01-31', '1.234', 'TRUE'],
      ['0002', '2024-02-01 08:30:01', '2.5', 'FALSE'],
    ]);
    expect([types[1], notices]).toEqual(['date', ['otherSheets', 'titleRows']]);
    expect(reading).toMatchObject({
      sheets: ['Empty', 'Notes', 'Data'],
      options: { sheet: 'Data' },
    });
    expect((await read(bytes, { sheet: 'Notes' })).rows).toEqual([['Made by hand']]);
    expect(await outcome(bytes, { sheet: 'Gone' })).toBe('noSuchSheet');
  });

  test('a sheet longer than its head is read in full', async () => {
    const rows = Array.from({ length: 9000 }, (_, i) => [i, i / 8, -1 - i, 1, 2]);
    const bytes = await workbook({ Data: [Array.from('abcde'), ...rows] });
    expect(unzipSync(bytes)['xl/worksheets/sheet1.xml'].length).toBeGreaterThan(2 ** 20);
    expect((await read(bytes)).rows).toEqual(rows);
  });

  test('a cell in the far corner is left out, with a notice', async () => {
    const parts = unzipSync(await workbook({ Data: [['a'], [1]] }));
    const path = 'xl/worksheets/sheet1.xml';
    const far = '<row r="900000"><c r="ZZ900000"><v>1</v></c></row></sheetData>';
    parts[path] = strToU8(strFromU8(parts[path]).replace('</sheetData>', far));
    expect(await read(zipSync(parts))).toMatchObject({ rows: [[1]], notices: ['cellsOutside'] });
  });

  test('a workbook that unpacks past the limit is refused', async () => {
    const bytes = Buffer.from(zipSync(unzipSync(await workbook({ Data: data })), { level: 0 }));
    // The unpacked size lies 22 bytes before the name in the archive's directory.
    bytes.writeUInt32LE(2 ** 30, bytes.lastIndexOf('xl/worksheets/sheet1.xml') - 22);
    expect(await outcome(bytes)).toBe('unpacksTooLarge');
  });
});

describe('Parquet', () => {
  test('typed columns keep their meaning', async () => {
    const { types, written } = await read(
      parquet([
        { name: 'id', data: [2n ** 62n + 1n, 2n ** 62n + 2n], type: 'INT64' },
        { name: 'x', data: [1.5, null], type: 'DOUBLE' },
        { name: 'day', data: [new Date('2024-01-31'), new Date('2024-02-01')], type: 'TIMESTAMP' },
        {
          name: 'v',
          data: [
            [1, 2],
            [3, 4],
          ],
          type: 'JSON',
        },
      ]),
    );
    expect(types).toEqual(['text', 'number', 'date', 'number', 'number']);
    expect(written[1]).toEqual(['4611686018427387906', '', '2024-02-01', '3', '4']);
  });

  test('bytes are text where they spell it, and otherwise hexadecimal', async () => {
    const data = [strToU8('héllo'), Uint8Array.of(0, 255, 16)];
    const { written } = await read(parquet([{ name: 'key', data, type: 'BYTE_ARRAY' }]));
    expect(written.flat()).toEqual(['héllo', '0x00ff10']);
  });

  test('zeroed bytes in a page of indexes give an error, or the same gaps', async () => {
    const data = Array.from({ length: 200 }, (_, i) => (i % 9 ? ['a', 'bb', 'ccc'][i % 3] : null));
    const columnData = [{ name: 'x', data, type: 'STRING' }];
    const file = new Uint8Array(parquetWriteBuffer({ columnData, codec: 'UNCOMPRESSED' }));
    const [{ meta_data: chunk }] = parquetMetadata(file.buffer).row_groups[0].columns;
    const start = Number(chunk.data_page_offset);
    const end = Number(chunk.dictionary_page_offset + chunk.total_compressed_size);
    const endings = [];
    for (let at = start; at < end; at++) {
      const damaged = file.slice().fill(0, at, Math.min(end, at + 8));
      endings.push(await outcome(damaged));
      if (endings.at(-1) === 'table')
        expect((await read(damaged)).table.columns[0].missing).toBe(23);
    }
    // Zeros among the packed indexes are valid indexes, which nothing can tell from the right ones.
    expect(new Set(endings.slice(0, 40))).toEqual(new Set(['damagedParquet']));
  });

  test.each([300, 1700])('row groups of %d rows join up', async (size) => {
    const data = Array.from({ length: 2500 }, (_, i) => i / 4);
    const { rows } = await read(parquet([{ name: 'x', data, type: 'DOUBLE' }], size));
    expect(rows.flat()).toEqual(data);
  });
});

test.each([
  ['empty', ''],
  ['empty', '\ufeff \n\n'],
  ['noRows', 'a,b\n'],
  ['noRows', ',,\n,,\n'],
  ['noRecords', '[]'],
  ['document', '%PDF-1.7\n1 0 obj'],
  ['image', latin1('GIF89a')],
  ['archive', latin1('\x1f\x8b\x08\0')],
  ['archive', zipSync({ 'data.csv': strToU8('a\n1') })],
  ['otherSpreadsheet', zipSync({ 'xl/workbook.bin': strToU8('<a/>') })],
  ['oldExcel', latin1('\xd0\xcf\x11\xe0\xa1\xb1'), {}, 'book.xls'],
  ['encrypted', latin1('\xd0\xcf\x11\xe0\xa1\xb1'), {}, 'book.XLSX'],
  ['damagedWorkbook', 'PK\x03\x04 and no more'],
  ['damagedParquet', 'PAR1\x15 and no more'],
  ['binary', Uint8Array.from({ length: 999 }, (_, i) => i * 7)],
  ['binary', Buffer.from('a,b\n1,2', 'utf16le')],
  ['markup', '<!DOCTYPE html><p>Not found'],
  ['badJson', '[{"x":1},\n{"x":'],
  ['badEncoding', 'a\n1', { encoding: 'klingon' }],
  ['badSeparator', 'a\n1', { separator: '"' }],
  ['badHeaderRow', 'a\n1', { headerRow: 9 }],
  ['tooManyColumns', lines(2, () => Array(50_001).fill(1).join())],
])('unreadable file %# ends in %s', async (key, content, options?, name?) => {
  expect(await outcome(content, options, name)).toBe(key);
});

test.each([
  ['text', `x;y\n${lines(80_000, (i) => `${i},5;中文中文`)}`],
  ['json', `{"rows":[${lines(60_000, (i) => `{"x":${i},"y":"中]"},`)}{}]}`],
  ['json', lines(60_000, (i) => `{"x":${i},"y":"中文"}`)],
])('a preview of %s touches only the head of the file', async (format, text) => {
  const file = fileOf(text);
  file.bytes.arrayBuffer = () => Promise.reject(new Error('The whole file was read'));
  const { reading } = await previewTable(file, {});
  expect(reading).toMatchObject({ format, undecodable: false, options: { headerRow: 1 } });
  expect(reading.preview[0]).toEqual(['x', 'y']);
});

test('a workbook with a damaged byte gives a table or a Problem', async () => {
  const file = Uint8Array.from(
    await workbook({
      Data: [
        ['a', 'b'],
        [1, 'x'],
      ],
    }),
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), async (at, byte) => {
      const endings = ['table', 'damagedWorkbook', 'noRows', 'noRecords', 'document', 'binary'];
      expect(endings).toContain(await outcome(file.with(at, byte)));
    }),
    { seed: 3, numRuns: 100 },
  );
});

test('a Parquet file cut short anywhere is called damaged', async () => {
  const file = parquet([{ name: 'x', data: [1, 2, null], type: 'DOUBLE' }]);
  for (let end = 5; end < file.length; end++) {
    expect(await outcome(file.slice(0, end))).toBe('damagedParquet');
  }
});
