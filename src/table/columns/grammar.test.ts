import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clockText } from '../notation';
import { shownCellOf } from '../table';
import { lines, read } from '../testing/reading';

/** Reads cells, parted by `|`, as a column beside one of decimal points. */
async function column(text, name = 'x', options = {}) {
  const cells = text.split('|');
  const file = `y\t${name}\n${lines(cells.length, (i) => `${i}.5\t${cells[i]}`)}`;
  const { rows, table, notices } = await read(file, options);
  return { ...table.columns[1], cells: rows.map(([, cell]) => cell), notices, table };
}

describe('units', () => {
  test.each([
    ['12 kg|13.5kg|9 Kg', [12, 13.5, 9], 'kg'],
    ['1 year|2 years|10 years', [1, 2, 10], 'year'],
    ['20,500元/平|1.1万元/平|900元/平', [20500, 11000, 900], '元/平'],
    ['30万|8000|1.2亿', [300_000, 8000, 120_000_000], undefined],
    ['€110.5M|€565K|€0', [110_500_000, 565_000, 0], '€'],
    ['$1.2 million|$3 billion|$40', [1_200_000, 3e9, 40], '$'],
    ['19M|201k|8.7M', [19e6, 201e3, 8.7e6], undefined],
    ['300 K|273 K|77 K', [300, 273, 77], 'K'],
    ['-3.5 °C|12 °C|0 °C', [-3.5, 12, 0], '°C'],
    ['85 m2|120 m²|64 m2', [85, 120, 64], 'm2'],
    ['6.1 l/100km|7 l/100km|9 l/100km', [6.1, 7, 9], 'l/100km'],
    ['12 s|15 s|9 s', [12, 15, 9], 's'],
    ['$12/hr|$15/hr|$9/hr', [12, 15, 9], '$/hr'],
  ])('%s is %j in %s', async (text, values, unit) => {
    const { cells, notation, notices } = await column(text);
    expect([cells, notation.unit, notices]).toEqual([values, unit, []]);
  });

  test.each([
    '1st|2nd|4th|5th',
    '1班|2班|3班',
    '12A|14C|3F|7B',
    '<=50K|>50K|>50K',
    '3室2厅|2室1厅',
    '12 Main St|9 Main St|7 Main St',
  ])('%s are no numbers', async (text) =>
    expect((await column(text)).cells).toEqual(text.split('|')),
  );

  test.each([
    ['2 kg|500 g|3 kg|250 g|4 kg', ['kg', 'g']],
    ['$5|€6|$7|€8|$9', ['$', '€']],
    ['5 MW|6 mW|7 MW|8 mW|9 MW', ['MW', 'mW']],
  ])('the mixed units of %s are named', async (text, units) => {
    const { type, table } = await column(text);
    expect([type, table.notices]).toMatchObject(['text', [{ params: { units } }]]);
    const forced = await column(text, 'x', { types: [['x', 'number']] });
    expect([forced.missing, forced.notices]).toEqual([2, ['otherUnits']]);
  });

  test('a rare other unit is missing, and a bare number is told of', async () => {
    const { cells, notices } = await column('1 km|2 km|500 m|4|5 km');
    expect([cells, notices]).toEqual([
      [1, 2, null, 4, 5],
      ['otherUnits', 'unitAssumed'],
    ]);
  });
});

describe('durations', () => {
  test.each([
    ['x', '0:18:10|1:02:03.5|0:30:00', [1090, 3723.5, 1800]],
    ['x', '27:00:00|8:00:00|13:00:00', [97_200, 28_800, 46_800]],
    ['x', '59:10|1:02:03|45:00', [3550, 3723, 2700]],
    ['Finish', '12:10:05|15:00:00|9:30:00', [43_805, 54_000, 34_200]],
    ['length', '3:45|4:02|12:00', [225, 242, 720]],
    ['x', '1h 30m|2h|45m|2h 5m', [5400, 7200, 2700, 7500]],
    ['x', '0 days 01:00:00|2 days 00:00:30|PT1M', [3600, 172_830, 60]],
    ['x', '1小时30分|2分5秒|1天2小时', [5400, 125, 93_600]],
  ])('under %s, %s is %j seconds', async (name, text, seconds) => {
    const { cells, notation } = await column(text, name);
    expect([cells, notation.duration]).toEqual([seconds, true]);
  });

  test.each([
    ['Time', '08:15:02|12:30:45|19:01:10', ['timesOfDay']],
    ['start', '08:15:02|09:30:45|10:01:10', []],
  ])(
    'under %s, %s are times of day unless the user says otherwise',
    async (name, text, notices) => {
      expect(await column(text, name)).toMatchObject({ type: 'date', notices });
      expect((await column(text, name, { types: [[name, 'number']] })).cells[0]).toBe(29_702);
    },
  );

  test('any duration reads back from the way it is shown', async () => {
    const seconds = fc.integer({ min: -1e9, max: 1e9 }).map((ms) => ms / 1000);
    await fc.assert(
      fc.asyncProperty(fc.array(seconds, { minLength: 3 }), async (values) => {
        expect((await column(values.map(clockText).join('|'), 'duration')).cells).toEqual(values);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

test.each([
  ['4.0 b|5|6 ep|7 s', [4, 5, 6, 7], ['flags']],
  ['4 p|5 p|6 p', [4, 5, 6], ['flags']],
  ['4*|5 (p)|6[1]', [4, 5, 6], ['flags']],
  ['<0.5|2|>100|≤ 4', [0.25, 2, 100, 2], ['limits']],
  ['<0.5 mg/L|2 mg/L|3 mg/L', [0.25, 2, 3], ['limits']],
  ['1|:|: c|.....|……|2', [1, null, null, null, null, 2], ['markers']],
])('%s is %j, with a notice', async (text, cells, notices) => {
  expect(await column(text)).toMatchObject({ cells, notices });
});

test('a letter on every cell is a flag where other columns have flags', async () => {
  const { table } = await read('a,b\n1 p,5 d\n2,6 d\n3,7 d');
  expect([table.columns[1].notation.unit, table.notices[0].params.count]).toEqual([undefined, 4]);
});

describe('codes', () => {
  test.each(['310E11|311E14|312E17', '310123|310E11|310456', '1|1,3|2,4|3', '1,2,4|1|2,3|4'])(
    '%s stay as they are',
    async (text) => expect((await column(text)).cells).toEqual(text.split('|')),
  );

  test.each([
    ['1E5|2e3|7', [1e5, 2e3, 7]],
    ['12e-3|1.5|25E2', [0.012, 1.5, 2500]],
  ])('%s are numbers', async (text, values) => expect((await column(text)).cells).toEqual(values));

  test('every character of a code is shown', async () => {
    const zip = await column('="01000"|07214|90210');
    expect([0, 1, 2].map((row) => shownCellOf(zip, row))).toEqual(['01000', '07214', '90210']);
  });

  test.each([
    ['NA|EU|APAC|NA|EU', 0],
    ['NA|MALE|FEMALE|NA|MALE', 2],
    ['NA|CA|NY|NA|TX', 2],
  ])('%s has %d missing cells', async (text, missing) => {
    expect((await column(text)).missing).toBe(missing);
  });

  test('NA can be made missing in its column', async () => {
    const { cells } = await column('NA|EU|APAC', 'x', { columnMarkers: [['x', 'NA']] });
    expect(cells).toEqual([null, 'EU', 'APAC']);
  });
});

describe('dots', () => {
  const text = 'town;people;homes\nA;1.458;474\nB;12.840;2.969';

  test('beside hundreds they are thousands, and each remedy does what it quotes', async () => {
    const { rows, table } = await read(text);
    const { value, withPoint, withComma } = table.notices[0].params;
    expect([rows[0][1], value, withPoint, withComma]).toEqual([1458, '1.458', 1.458, 1458]);
    expect((await read(text, { decimal: '.' })).rows[0][1]).toBe(withPoint);
    expect((await read(text, { decimal: ',' })).rows[0][1]).toBe(withComma);
  });

  test('among three decimals alone they are points', async () => {
    expect((await read('id;x;y\n1;52.123;13.405\n2;48.137;11.575')).rows[0][1]).toBe(52.123);
  });

  test('a second file is read as the first was, unless its cells say otherwise', async () => {
    const notations = [['people', (await read(text)).table.columns[1].notation]];
    expect((await read('people\n30.500', { notations })).rows).toEqual([[30_500]]);
    expect((await read('people\n30.5', { notations })).rows).toEqual([[30.5]]);
  });
});

test('a notation lists what it takes to convert the cells', async () => {
  const { notation } = await column('$1,200|($30)|-$5|n/a|$2');
  expect(notation).toEqual({
    decimal: '.',
    grouping: [','],
    unit: '$',
    markers: ['n/a'],
    affixes: [
      { before: '$', after: '', factor: 1 },
      { before: '($', after: ')', factor: -1 },
      { before: '-$', after: '', factor: -1 },
    ],
  });
});
