import { describe, expect, test } from 'vitest';
import { lines, read } from '../testing/reading';

const HEADER = 'name,height,mass\n';
const BODY = 'Ann,1.62,55\nBo,1.8,81\nCy,1.75,70\n';
const ROWS = [
  ['Ann', 1.62, 55],
  ['Bo', 1.8, 81],
  ['Cy', 1.75, 70],
];

test.each([
  ['a byte-order mark and blank lines', `\ufeff\n\n${HEADER}${BODY}\n \n`, []],
  ['rows of bare separators', `${HEADER},,\n${BODY},,\n,,\n`, []],
  ['empty margins', (HEADER + BODY).replace(/.+/g, ',$&,,'), []],
  ['a separator after data rows only', HEADER + BODY.replaceAll('\n', ',\n'), []],
  ['a sep= line', `sep=:\n${(HEADER + BODY).replaceAll(',', ':')}`, []],
  ['mixed line ends', 'name,height,mass\rAnn,1.62,55\r\n"Bo",1.8,"81"\rCy,1.75,70\n', []],
  ['blanks around quotes', '"name", "height" , mass\n "Ann" , 1.62, 55\nBo,1.8,81\nCy,1.75,70', []],
  ['aligned columns', ' name  height mass\n Ann   1.62   55 \n "Bo"\t1.8 81\n Cy    1.75   70', []],
  ['extra tabs', 'name\theight\tmass\nAnn\t1.62\t55\nBo\t\t1.8\t81\nCy\t1.75\t70\n', []],
  ['a NumPy header', `# ${HEADER}${BODY}`.replaceAll(',', ' '), []],
  ['a title', `Survey of heights\n\n${HEADER}${BODY}`, ['titleRows']],
  ['a title with commas', `Heights, masses, ages, and more\n${HEADER}${BODY}`, ['titleRows']],
  ['padded details', `Rows,3,\nSaved,2024-01-31,\n${HEADER}${BODY}`, ['titleRows']],
  ['group names', `Who,Body,\n${HEADER}${BODY}`, ['titleRows']],
  ['comments', `# by hand\n${HEADER}# a, b, c\n${BODY}#end\n`, ['commentRows', 'titleRows']],
  ['a units row', `${HEADER},m,kg\n${BODY}`, ['unitsRow']],
  ['a units row with dashes', `${HEADER}-,[m],-\n${BODY}`, ['unitsRow']],
  [
    'Markdown',
    `${HEADER}---,---,---\n${BODY}`.replace(/.+/g, ',$&,').replaceAll(',', ' | '),
    ['unitsRow'],
  ],
  ['two rows of descriptions', `${HEADER}-,(in m),(in kg)\n-,[m],[kg]\n${BODY}`, ['unitsRow']],
  ['full-width commas', (HEADER + BODY).replaceAll(',', '，'), []],
  ['a title with as many commas', `Heights, masses, and ages\n${HEADER}${BODY}`, ['titleRows']],
  ['numbers in a title', `Survey\nRounds,3,12\n${HEADER}${BODY}`, ['titleRows']],
  ['a row of dashes', `${HEADER}-,-,--\n${BODY}`, ['unitsRow']],
  ['a source line with commas', `${HEADER}${BODY}Source: Lee, Ng, 2020\n`, ['footerRows']],
  ['a named total', `${HEADER}${BODY}Total of all,5.17,206\n`, ['footerRows']],
  ['a mean and a median', `${HEADER}${BODY}Average,1.723,68.7\nMedian,1.75,70\n`, ['footerRows']],
  ['a total', `${HEADER}${BODY}Total,5.17,206\n`, ['footerRows']],
  ['footnotes', `${HEADER}${BODY}\nSource: a survey,,\n* rounded\n`, ['footerRows']],
  ['a repeated header', HEADER + BODY.replace('Bo', `${HEADER}Bo`), ['repeatedHeaders']],
])('a file with %s reads as a clean one', async (_, text, notices) => {
  const result = await read(text);
  expect(result.names).toEqual(['name', 'height', 'mass']);
  expect(result.rows).toEqual(ROWS);
  expect(result.notices.toSorted()).toEqual(notices);
  expect((await read(text, result.reading.options)).rows).toEqual(ROWS);
});

describe('headers', () => {
  test.each([
    ['c;c;c;c_1\n1;2;3;4', ['c', 'c (2)', 'c (3)', 'c_1']],
    ['c,c,c (2)\n1,2,3', ['c', 'c (3)', 'c (2)']],
    [',a,b\n0,1.5,2\n1,2.5,3', ['Column 1', 'a', 'b']],
    ['"a" "b"\n"r 1" 1.5 2\n"r 2" 2.5 3', ['Column 1', 'a', 'b']],
    ['a\tb\n1\t1.5\t2\n2\t2.5\t3', ['Column 1', 'a', 'b']],
    ['country,2019,2020\nFiji,67.4,67.6\nPeru,76.7,76.9', ['country', '2019', '2020']],
    ['2018,2019,2020\n1500,2800,900\n300,2100,40', ['2018', '2019', '2020']],
    ['zone,10,25,50\nA,0.5,0.7,0.1\nB,0.2,0.3,0.9', ['zone', '10', '25', '50']],
    ['address\n12 Main St\n9 Oak Ave\n7 Elm Rd', ['address']],
    ['0,1\n0.5,2.5\n1.5,0.25', ['0', '1']],
    ['place,1/22/20,1/23/20\nA,1,4\nB,2,9', ['place', '1/22/20', '1/23/20']],
    ['#,# of visits\n1,5\n2,7', ['#', '# of visits']],
    ['% fat,# of visits\n1,5\n2,7', ['% fat', '# of visits']],
    ['m,s\n1,5\n2,7', ['m', 's']],
    ['"Density\n(P/Km2)", b \n1,2', ['Density (P/Km2)', 'b']],
    ['__proto__,<a href=x>%{y}</a>,a"b\n1,2,3', ['__proto__', '<a href=x>%{y}</a>', 'a"b']],
    ['first,last\nAnn,Lee\nBo,Ng', ['first', 'last']],
    [
      ',In,,Out,\nday,am,pm,am,pm\nMon,1,2,3,4\nTue,5,6,7,8',
      ['day', 'In am', 'In pm', 'Out am', 'Out pm'],
    ],
    [
      'town,Pay,,Rent,\n,2019,2020,2019,2020\nA,1,2,3,4\nB,5,6,7,8\nC,1,1,2,2',
      ['town', 'Pay 2019', 'Pay 2020', 'Rent 2019', 'Rent 2020'],
    ],
    [
      ',2019,,2020,\ntown,in,out,in,out\nA,1,2,3,4\nB,5,6,7,8',
      ['town', '2019 in', '2019 out', '2020 in', '2020 out'],
    ],
    [',A,A,B\n,x,y,x\nid,,,\np,1,2,3\nq,4,5,6\nr,7,8,8\ns,1,1,2', ['id', 'A x', 'A y', 'B x']],
    [
      'who,A,,,,B\n,u,,v,,u\n,x,y,x,y,x\np,1,2,3,4,4\nq,4,5,6,7,1\nr,1,1,2,2,3',
      ['who', 'A u x', 'A u y', 'A v x', 'A v y', 'B u x'],
    ],
    [
      'geo\t2010 \t2011 \t2012 \nAT\t: \t1 d\t1.5 d\nBE\t3 u\t2.0 bd\t2.5 d',
      ['geo', '2010', '2011', '2012'],
    ],
    ['Age,5K,10K\n25,18.5,40\n31,22,47.5', ['Age', '5K', '10K']],
    ['Body mass\n3750\n3800', ['Body mass']],
  ])('%j names its columns', async (text, names) => {
    expect((await read(text)).names).toEqual(names);
  });

  test.each([
    ['1,2,3', 1],
    ['1,2,3\n4,5,6', 2],
    ['0,1\n1,0\n1,1', 3],
    ['5.1,3.5,setosa\n4.9,3.0,setosa', 2],
    ['NA,3.5,setosa\n4.9,3.0,setosa\n4.7,3.2,setosa', 3],
    ['5.l,3.5,1.4\n4.9,3.0,1.4\n4.7,3.2,1.3', 3],
    ['1999,2004\n1987,1990\n2001,2010', 3],
    ['# Thanks to the north, south, east\n1,2,3\n4,5,6', 2],
    ['7\n8\n9', 3],
    ['Title\n1.5,2\n3.5,4', 2],
    ['2 4\n5.1 3.5 1.4 0.2\n4.9 3.0 1.4 0.2', 2],
  ])('%j has no header', async (text, rows) => {
    const { table } = await read(text);
    expect(table.rows).toBe(rows);
    expect(table.columns.some((column) => column.named)).toBe(false);
  });

  test('a joined name can still be found by the name in one row', async () => {
    const text = ',In,,Out,\nday,am,pm,am,pm\nMon,1,2,3,4\nTue,5,6,7,8';
    expect((await read(text, { types: [['am (2)', 'text']] })).types[3]).toBe('text');
    expect((await read(text, { headerRow: 2 })).names[3]).toBe('am (2)');
  });

  test('the header row can be chosen', async () => {
    expect((await read('a,b\nc,d\n1,2', { headerRow: 1, headerRows: 2 })).names).toEqual([
      'a c',
      'b d',
    ]);
    expect((await read('1,2\n3,4\n5,6', { headerRow: 2 })).names).toEqual(['3', '4']);
    expect((await read('a,b\nc,d', { headerRow: 0 })).table.rows).toBe(2);
  });
});

describe('rows that are data', () => {
  test.each([
    ['no values in the first row', `${HEADER}Di,NA,NA\n${BODY}`],
    ['words in the first row', `${HEADER}Di,absent,absent\n${BODY}`],
    ['no values in the last row', `${HEADER}${BODY}Di,,\n`],
    [
      'only a sentence, like the rest',
      `name,n\n${lines(3, (i) => `a b c d e f,${i}`)}g h i j k l,`,
    ],
    ['Average for a name, and other numbers', `${HEADER}${BODY}Average,1.9,95\n`],
    ['Total in its name', `${HEADER}${BODY}Total Recall,1.7,60\n`],
    ['no name', `${HEADER}${BODY},1.7,60\n`],
    ['a hash', `${HEADER}${BODY}#FF0000,1.5,60\n`],
    ['a rating called Average', `${HEADER}Ann,1,2\nBo,2,2\nAverage,3,4\nCy,1,5\nAverage,2,2`, 5],
  ])('a row with %s is kept', async (_, text, rows = 4) => {
    const { table, names } = await read(text);
    expect([table.rows, names[0]]).toEqual([rows, 'name']);
  });

  test('any skipped row can be put back, in its place', async () => {
    const text = `Zed,1,2\n${HEADER},m,kg\n# a, b, c\n${BODY}Total,5.17,206\nSource: me`;
    const { skipped } = (await read(text)).reading;
    expect(skipped.map(({ row }) => row)).toEqual([1, 3, 4, 8, 9]);
    const { written, notices, reading } = await read(text, { keptRows: [1, 4, 8] });
    expect(written.map(([name]) => name)).toEqual(['Zed', '# a', 'Ann', 'Bo', 'Cy', 'Total']);
    expect([reading.skipped, notices.includes('titleRows')]).toEqual([skipped, false]);
  });

  test.each(['World,12,15', ',12,15', '15,12,15'])('the sums in %s are a total', async (last) => {
    const { table, notices } = await read(
      `a,b,c\n1,2,3\n4,5,7\n5,2,2\n5,3,3\n${last}`.replace(/^[145],/gm, (id) =>
        /^\d/.test(last) ? id : 'x,',
      ),
    );
    expect([table.rows, notices]).toEqual([4, ['footerRows']]);
  });

  test('a total is found below more rows than are checked', async () => {
    const body = lines(3000, (i) => `shop ${i};${i % 90},5`);
    expect((await read(`name;sales\n${body}Total sales;134.100,0`)).table.rows).toBe(3000);
  });

  test('a short row is padded and reported', async () => {
    const { rows, table } = await read(`${HEADER}Di,1.5\n${BODY}`);
    expect(rows).toEqual([['Di', 1.5, null], ...ROWS]);
    expect(table.notices).toMatchObject([{ key: 'table.shortRows', params: { row: 2 } }]);
  });

  test('a long row loses no text', async () => {
    const { written, notices } = await read(`${HEADER}${BODY}Lee, Di,1.5,60\nEd,1.6,70,tall\n`);
    expect(written.slice(3)).toEqual([
      ['Lee, Di', '1.5', '60'],
      ['Ed', '1.6', '70,tall'],
    ]);
    expect(notices).toContain('longRows');
  });

  test.each([
    ['"Di,1.5,60', '"Di'],
    ['5" nail,1.5,60', '5" nail'],
    ['"Di "the, tall" Lee",1.5,60', 'Di "the, tall" Lee'],
    ['"Di \\"D\\"",1.5,60', 'Di "D"'],
    ['"Di" Lee,1.5,60', '"Di" Lee'],
  ])('the stray quote in %s swallows nothing', async (line, name) => {
    const { rows } = await read(`${HEADER}${line}\n${BODY.replace('Bo', '"Bo"')}`);
    expect(rows).toEqual([[name, 1.5, 60], ...ROWS]);
  });

  test('an unnamed last column is kept when only a late row fills it', async () => {
    const { names, written } = await read(`a,b,\n${lines(3000, (i) => `${i},1,`)}7,8,note\n`);
    expect([names, written[3000]]).toEqual([
      ['a', 'b', 'Column 3'],
      ['7', '8', 'note'],
    ]);
  });

  test('quoted line breaks and wide characters survive every chunk boundary', async () => {
    const note = (i) => `行 ${i},\r\n"😀"${'\n'.repeat(i % 5)}.`;
    const text = lines(4000, (i) => `${i},"${note(i).replaceAll('"', '""')}"\r`);
    const { written } = await read(`id,note\r\n${text}`);
    expect(written).toEqual(Array.from({ length: 4000 }, (_, i) => [`${i}`, note(i)]));
  });
});
