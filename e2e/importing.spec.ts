import { expect, test } from './support/test';

const QUICK = 'data=file&k=2&sweep=off&step=end';
const lines = (count: number, row: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => row(i)).join('\n');
const PEOPLE = `ID,Group,Height,Weight,Team\n${lines(
  30,
  (i) =>
    `${1001 + i},${i % 2 ? 'tall' : 'short'},${150 + (i % 2) * 40 + (i % 5)},${i === 3 ? 'NA' : 60 + (i % 7) * 1.5},${'ABC'[i % 3]}`,
)}`;
const rolesIn = ({ data }) =>
  Object.fromEntries(data.columns.map(({ name, role }) => [name, role]));

test('a clean file goes straight to its plot, with roles explained and gaps counted', async ({
  app,
  page,
}) => {
  await app.open(QUICK);
  await app.openFile('people.csv', PEOPLE);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByText('29 of 30 rows used')).toBeVisible();
  await expect(page.locator('.column-list li').first()).toContainText(/An ID|Row numbers/);
  const report = await app.report();
  expect(rolesIn(report)).toMatchObject({ ID: 'ignored', Height: 'feature', Weight: 'feature' });
  expect(report.result.labels[3]).toBeNull();

  await page.getByRole('button', { name: 'Fill with the median instead' }).click();
  expect((await app.report()).data.rowsUsed).toBe(30);
});

test('features, the label and logarithms are chosen by column', async ({ app, page }) => {
  await app.open(QUICK);
  await app.openFile('people.csv', PEOPLE);
  await page.getByRole('checkbox', { name: 'Weight' }).uncheck();
  await page.getByLabel('Label', { exact: true }).selectOption('Group');
  const { evaluation, result } = await app.report();
  expect(evaluation.accuracy).toBe(1);
  expect(result.centers.flat().sort((a, b) => a - b)).toEqual([
    expect.closeTo(152, 9),
    expect.closeTo(192, 9),
  ]);

  await page.getByRole('button', { name: 'All columns' }).click();
  await page.getByLabel('Use Team as').selectOption('feature');
  await page.getByLabel('Logarithm of Height').check();
  await page.getByRole('button', { name: 'Done' }).click();
  expect(rolesIn(await app.report()).Team).toBe('feature');
  expect(app.address.getAll('log')).toEqual(['Height']);
});

test('a dropped file and pasted cells open too', async ({ app, page }) => {
  await app.open('sweep=off');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['a;b\n1,5;2\n2,5;9\n8,0;4\n'], 'dropped.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  expect((await app.report()).data.columns[0].mean).toBe(4);

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'x\ty\r\n1\t7\r\n4\t2\r\n10\t6\r\n9\t1\r\n');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  expect((await app.report()).data).toMatchObject({ name: 'Pasted cells', rows: 4 });
});

test('text in another encoding gets a notice, and a menu with a live preview', async ({
  app,
  page,
}) => {
  await app.open(QUICK);
  await app.openFile('sizes.csv', Buffer.from('Größe,Länge\n1.5,2\n2.5,7\n9.5,1\n', 'latin1'));
  await page.getByRole('button', { name: 'Choose the encoding' }).click();
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await expect(page.getByLabel('Type of Größe')).toHaveValue('number');
  await page.getByRole('button', { name: 'Use these options' }).click();
  const { data, notices } = await app.report();
  expect([data.columns[1].name, notices]).toEqual(['Länge', []]);
});

test('an ambiguous column offers both readings', async ({ app, page }) => {
  await app.open(QUICK);
  await app.openFile('amounts.tsv', 'amount\tcount\n1,250\t3\n2,500\t9\n5,250\t4\n');
  await page.getByRole('button', { name: 'Read “1,250” as 1.25' }).click();
  expect((await app.report()).data.columns[0].mean).toBe(3);
});

test('a file without a number column can be put right in the import panel', async ({
  app,
  page,
}) => {
  await app.open('sweep=off');
  await app.openFile(
    'mixed.csv',
    `name,score\n${lines(12, (i) => `n${i},${i % 2 ? 'ill' : i * 1.5}`)}`,
  );
  await page.getByRole('button', { name: 'Import options' }).click();
  await page.getByLabel('Also missing').fill('ill');
  await expect(page.getByRole('dialog').getByLabel('Type of score')).toHaveValue('number');
  await page.getByRole('button', { name: 'Use these options' }).click();
  expect((await app.report()).data.columns[1]).toMatchObject({ missing: 6, mean: 7.5 });
});

test('a missing marker, a dominant column and an outlier each have a one-click remedy', async ({
  app,
  page,
}) => {
  const row = (i: number) =>
    `${i % 10 === 0 ? -200 : (5 + Math.sin(i)).toFixed(2)},${i === 7 ? 9e6 : Math.round(40_000 + 9000 * Math.cos(i))}`;
  await app.open(`${QUICK}&scale=none`);
  await app.openFile('sensors.csv', `level,income\n${lines(200, row)}`);
  const notices = page.getByRole('list', { name: 'Notices' });
  for (const subject of ['-200', /[Rr]ow 8\b/, /income.*distance/]) {
    await notices
      .getByRole('listitem')
      .filter({ hasText: subject })
      .getByRole('button')
      .first()
      .click();
    await app.settled();
  }
  const { data, result } = await app.report();
  expect([data.columns[0].missing, result.labels[7], app.address.get('scale')]).toEqual([
    20,
    null,
    'standard',
  ]);
});

test('a table with no number opens, and a column can be made a feature', async ({ app, page }) => {
  await app.open(QUICK);
  await app.openFile(
    'weights.csv',
    'name,weight\nAnn,2 kg\nBo,500 g\nCy,3 kg\nDi,250 g\nEd,9 kg\n',
  );
  await expect(page.getByRole('cell', { name: '500 g' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await app.report()).data).toMatchObject({ rows: 5, rowsUsed: 0 });
  await page.getByRole('button', { name: 'Use only the cells in kg' }).click();
  expect((await app.report()).data.columns[1]).toMatchObject({ role: 'feature', missing: 2 });
});

test('one click picks an encoding or puts a row back, and Rows shows cells as written', async ({
  app,
  page,
}) => {
  const text =
    'zip,Größe,lap\n07214,12 kg,0:18:10\n01000,30 kg,0:30:15\n90210,14 kg,0:19:05\nTotal,56 kg,1:07:30';
  await app.open(QUICK);
  await app.openFile('laps.csv', Buffer.from(text, 'latin1'));
  await page.getByRole('button', { name: '“zip,Größe,lap” (windows-1252)' }).click();
  await expect(await app.plot()).toContainText(/0:2\d:00/);
  await expect(await app.plot()).toContainText('Größe (kg)');
  await expect(await app.openTab('Rows')).toContainText(/07214\s*12 kg\s*0:18:10/);
  await page.getByRole('button', { name: 'Put it back' }).click();
  expect([(await app.report()).data.rows, app.address.get('keep')]).toEqual([4, '5']);
});

test('the samples load, with their credit', async ({ app, page }) => {
  await app.open('data=iris&k=3&sweep=off');
  expect((await app.report()).data.rows).toBe(150);
  await expect(page.getByText('Edgar Anderson')).toBeVisible();
  await page.getByLabel('Data set').selectOption('penguins');
  expect((await app.report()).data).toMatchObject({ rows: 344, rowsUsed: 342 });
});
