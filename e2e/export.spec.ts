import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { DuckDBInstance } from '@duckdb/node-api';
import type { Locator, Page } from '@playwright/test';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import Papa from 'papaparse';
import { rgbOf, slotColor } from '../src/views/palette';
import type { App } from './support/app';
import { cellsOf } from './support/tables';
import { expect, test } from './support/test';

const BLOBS = 'centers=3&n=300&std=0.5&sweep=off';
const HOSTILE = ['<a href=x>%{y}</a>', '__proto__', 'a"b'];
const HOSTILE_NAME = `=1+1'<img src=x>$&`;

/** Three groups of 10, 20 and 30 rows whose means are known, and a last row with a gap. */
const MEANS = [
  [10, 500, -3],
  [50, 100, 7],
  [90, 900, 2],
];
const GROUPS = MEANS.flatMap((_, group) => Array<number>(10 * (group + 1)).fill(group));
const ROWS = [
  ...GROUPS.map((group, row) => [
    ...MEANS[group].map((mean, j) => mean + ((row % 5) - 2) * (j + 1) * 0.125),
    '=1+1',
  ]),
  ['', 500, -3, '-3.5'],
];
const HEADER = [...HOSTILE, 'note'];
const csvOf = (order: number[]) =>
  Papa.unparse([HEADER, ...ROWS].map((row) => order.map((j) => row[j])));
const parse = (csv: Buffer) => Papa.parse<string[]>(String(csv), { skipEmptyLines: true }).data;
const upload = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(content),
});

async function openHostile(app: App, order: number[]) {
  const query = new URLSearchParams([
    ['data', 'file'],
    ['k', '3'],
    ['kMax', '5'],
    ['refs', '3'],
    ['view', '2d'],
    ['step', 'end'],
    ['missing', 'drop'],
    ...HOSTILE.map((name) => ['column', name]),
  ]);
  await app.open(String(query));
  await app.openFile('odd.csv', csvOf(order));
  await (await app.openTab('Clusters')).getByRole('textbox').first().fill(HOSTILE_NAME);
  return (await app.report()).result;
}

async function choose(page: Page, item: string) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}

async function downloadBy(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return readFile(await download.path());
}

/** For each frame, as the browser decodes it: the pixels in each cluster's colour, and a checksum of the foot. */
function framesOf(page: Page, file: Buffer, type: string) {
  const colors = [0, 1, 2].map((slot) => rgbOf(slotColor(slot, 'light')));
  return page.evaluate(
    async ([encoded, mime, wanted]) => {
      const images: (HTMLImageElement | VideoFrame)[] = [];
      if (mime === 'image/gif') {
        const data = Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0));
        const decoder = new ImageDecoder({ data, type: mime });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        for (
          let frameIndex = 0;
          frameIndex < decoder.tracks.selectedTrack!.frameCount;
          frameIndex++
        )
          images.push((await decoder.decode({ frameIndex })).image);
      } else {
        const image = Object.assign(new Image(), { src: `data:${mime};base64,${encoded}` });
        await image.decode();
        images.push(image);
      }
      return images.map((image) => {
        const [width, height] =
          'codedWidth' in image
            ? [image.displayWidth, image.displayHeight]
            : [image.width, image.height];
        const context = new OffscreenCanvas(width, height).getContext('2d')!;
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, width, height);
        const plot = [0, 0, 0];
        const foot = [0, 0, 0];
        let checksum = 0;
        let dark = 0;
        for (let at = 0; at < data.length; at += 4) {
          const inFoot = at > data.length * 0.88;
          if (inFoot) checksum += data[at] < 160 ? at : 0;
          if (data[at] < 100) dark++;
          if (data[at] === data[at + 2]) continue;
          const slot = wanted.findIndex((rgb) =>
            rgb.every((v, c) => Math.abs(v - data[at + c]) < 45),
          );
          if (slot >= 0) (inFoot ? foot : plot)[slot]++;
        }
        return {
          plot: Math.min(...plot),
          foot: Math.min(...foot),
          checksum,
          dark,
          alpha: data.at(-1),
        };
      });
    },
    [file.toString('base64'), type, colors] as const,
  );
}

for (const [name, query] of [
  ['a few points', BLOBS],
  ['many points', 'centers=3&n=30000&std=0.5&sweep=off'],
  ['three dimensions', `${BLOBS}&d=3`],
]) {
  test(`pictures of ${name} hold every cluster and the legend`, async ({ app, page }) => {
    await app.open(`${query}&step=end`);
    const png = await app.download('Plot (PNG)');
    const svg = await app.download('Plot (SVG)');
    for (const [file, type] of [
      [png, 'image/png'],
      [svg, 'image/svg+xml'],
    ] as const) {
      const [{ plot, foot, alpha }] = await framesOf(page, file, type);
      // A centre's marker alone covers about 300 pixels at the SVG's size.
      expect(plot).toBeGreaterThan(type === 'image/png' ? 2000 : 500);
      expect(foot).toBeGreaterThan(40);
      expect(alpha).toBe(255);
    }
    const { sizes } = (await app.report()).result;
    expect(String(svg)).toContain(`Cluster 2 (${sizes[2].toLocaleString('en')})`);
  });
}

test('the curves come as pictures', async ({ app, page }) => {
  await app.open('centers=3&n=150&std=0.5&kMax=6&refs=3');
  const svg = String(await app.download('Curves (SVG)'));
  expect(svg).toContain('SSE bends at 3');
  expect(svg.match(/class="js-line"/g)).toHaveLength(5);
  const [{ dark }] = await framesOf(page, await app.download('Curves (PNG)'), 'image/png');
  expect(dark).toBeGreaterThan(10_000);
  expect(dark).toBeLessThan(200_000);
});

test('the animation has a captioned frame per step, and the timeline is put back', async ({
  app,
  page,
}) => {
  await app.open(`${BLOBS}&step=2`);
  const slider = page.getByRole('slider', { name: 'Step', exact: true });
  const frames = await framesOf(page, await app.download('Animation (GIF)'), 'image/gif');
  expect(frames).toHaveLength(Number(await slider.getAttribute('max')) + 1);
  expect(new Set(frames.map(({ checksum }) => checksum)).size).toBe(frames.length);
  expect(frames[0].plot).toBeLessThan(50);
  expect(frames.at(-1)!.plot).toBeGreaterThan(500);
  await expect(slider).toHaveValue('2');
});

test('a long export stops when cancelled, or when its result is replaced', async ({
  app,
  page,
}) => {
  await app.open('n=3000&centers=40&k=40&sweep=off&step=1');
  let downloads = 0;
  page.on('download', () => downloads++);
  const progress = page.getByRole('region', { name: 'Export' });
  await choose(page, 'Animation (GIF)');
  await progress.getByRole('button', { name: 'Cancel' }).click();
  await expect(progress).toBeHidden();
  await expect(page.getByRole('slider', { name: 'Step', exact: true })).toHaveValue('1');

  await choose(page, 'Animation (GIF)');
  await expect(progress).toBeVisible();
  await app.setK(4);
  await expect(page.getByRole('alert')).toContainText('The result changed');
  expect(downloads).toBe(0);
  expect(parse(await app.download('Centres (CSV)'))).toHaveLength(1 + 4);
});

for (const order of [
  [0, 1, 2, 3],
  [3, 2, 0, 1],
]) {
  test(`screen, reports and exports agree on hostile columns in the order ${order.join()}`, async ({
    app,
    page,
    context,
  }) => {
    const result = await openHostile(app, order);
    const features = order.filter((j) => j < 3);
    const groupOf = (cluster: number) => GROUPS[result.labels.indexOf(cluster)];
    const means = [0, 1, 2].map((cluster) => features.map((j) => MEANS[groupOf(cluster)][j]));
    const close = means.map((center) => center.map((value) => expect.closeTo(value, 9)));
    expect(result.centers).toEqual(close);
    expect(result.sizes).toEqual([0, 1, 2].map((cluster) => 10 * (groupOf(cluster) + 1)));
    await expect(page.locator('.legend-size')).toHaveText(result.sizes.map((size) => `(${size})`));

    const [head, ...centers] = parse(await app.download('Centres (CSV)'));
    expect(head.slice(3)).toEqual(features.map((j) => HEADER[j]));
    expect(centers.map((row) => row.slice(3).map(Number))).toEqual(close);
    expect(centers[0][1]).toBe(`'${HOSTILE_NAME}`);

    const rows = parse(await app.download('Rows with clusters (CSV)')).slice(1);
    expect(rows.map((row) => row[4])).toEqual(result.labels.map((label) => String(label ?? '')));
    expect([rows[0], rows.at(-1)!].map((row) => row[order.indexOf(3)])).toEqual(["'=1+1", '-3.5']);

    const script = String(await app.download('Python script'));
    for (const name of HOSTILE) expect(script).toContain(`${JSON.stringify(name)}: (numbers`);

    const viewer = await context.newPage();
    await viewer.setContent(String(await app.download('Plot (SVG)')));
    await expect(viewer.locator('svg').first()).toContainText(HOSTILE_NAME);
    await expect(viewer.locator('a, img, script')).toHaveCount(0);

    await viewer.setContent(String(await app.download('Report (HTML)')));
    await expect(viewer.locator('img, script, link, button')).toHaveCount(0);
    await expect(viewer.locator('a')).toHaveCount(1);
    const profiles = await cellsOf(viewer.locator('#profiles table'));
    features.forEach((j, at) => {
      const line = profiles.find(([name]) => name.trim() === HEADER[j])!;
      expect(line.slice(1, 4).map(Number.parseFloat)).toEqual(means.map((center) => center[at]));
    });
    await expect(viewer.locator('#clusters tbody th')).toHaveText(result.names);
    await expect(viewer.locator('#clusters td:nth-child(2)')).toHaveText(result.sizes.map(String));
    const verdict = await page.locator('.verdict > p').first().innerText();
    await expect(viewer.locator('#verdict')).toContainText(verdict);
    await expect(viewer.locator('.curves .js-line')).toHaveCount(5);
  });
}

test('the downloaded SQL gives the report’s labels on DuckDB', async ({ app, page }) => {
  const result = await openHostile(app, [2, 3, 1, 0]);
  await choose(page, 'SQL query…');
  const dialog = page.getByRole('dialog', { name: 'SQL query' });
  await dialog.getByLabel('Table name').fill('main.my "rows"; --');
  const query = String(await downloadBy(dialog.getByRole('button', { name: 'Download' })));

  const database = await (await DuckDBInstance.create()).connect();
  const values = ROWS.map(
    (row, id) =>
      `(${id}, ${row
        .slice(0, 3)
        .map((cell) => (cell === '' ? 'NULL' : cell))
        .join()})`,
  );
  await database.run(
    `CREATE TABLE "my ""rows""; --" AS FROM (VALUES ${values.join()}) t(id, "<a href=x>%{y}</a>", "__proto__", "a""b")`,
  );
  const found = (await database.runAndReadAll(query))
    .getRows()
    .sort((a, b) => Number(a[0]) - Number(b[0]));
  database.closeSync();
  expect(found.map((row) => row.slice(4))).toEqual(
    result.labels.map((label) => [label, result.names[label] ?? null]),
  );

  await dialog.getByLabel('Dialect').selectOption('BigQuery');
  await expect(dialog.locator('pre')).toContainText('`a"b`');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await dialog.getByRole('button', { name: 'Copy' }).click();
  await expect(dialog.getByRole('button', { name: 'Copied' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('FLOAT64');
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
});

test('another file is assigned by column name, with the result or a saved model', async ({
  app,
  page,
}) => {
  const result = await openHostile(app, [0, 1, 2, 3]);
  const model = await app.download('Model (JSON)');
  const dialog = page.getByRole('dialog', { name: 'Assign another file' });
  const assignsAlike = async () => {
    await dialog.getByLabel('Choose a file').setInputFiles(upload('new.csv', csvOf([2, 3, 0, 1])));
    await expect(dialog.locator('tbody td:nth-child(2)')).toHaveText(
      [...result.sizes, 1].map(String),
    );
    const rows = parse(await downloadBy(dialog.getByRole('button', { name: 'Download' }))).slice(1);
    expect(rows.map((row) => row[4])).toEqual(result.labels.map((label) => String(label ?? '')));
    expect(rows[result.labels.indexOf(0)][5]).toBe(`'${HOSTILE_NAME}`);
  };

  await choose(page, 'Assign another file…');
  await dialog.getByLabel('Choose a file').setInputFiles(upload('short.csv', csvOf([0, 1])));
  await expect(dialog.getByRole('alert')).toContainText('lacks a column that the model needs: a"b');
  await expect(page.locator('input[type=file]').first()).toHaveAccessibleName('Open file');
  await assignsAlike();
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
  await dialog.getByLabel('Open a model').setInputFiles(upload('other.json', '{}'));
  await expect(dialog.getByRole('alert')).toContainText('not a Clusterlens model');
  await expect(dialog.getByRole('button', { name: 'Download' })).toBeDisabled();
  await dialog.getByRole('button', { name: 'Close' }).click();
  expect((await app.report()).result).toEqual(result);

  await app.open('data=file');
  await app.openFile('saved.json', model);
  await assignsAlike();
});

test('another sheet is assigned by the first file’s notation, and a footer brings a clean table', async ({
  app,
  page,
}) => {
  await app.open('data=file&k=2&scale=none&column=pay&sweep=off&step=end');
  const pay = ['1.200,5', '950,5', '1.100,25', '30.400,5', '31.000,5', '29.750,75'];
  const lines = pay.map((cell, row) => `0721${row};${cell}`);
  await app.openFile('pay.csv', ['zip;pay', ...lines, '', 'Source: made up'].join('\n'));
  const { labels } = (await app.report()).result;

  const workbook = await readXlsx(await app.download('Rows with clusters (Excel)'));
  expect(workbook.sheets[0].rows[1].slice(0, 3)).toEqual(['07210', 1200.5, labels[0]]);
  const clean = page.waitForEvent(
    'download',
    (each) => each.suggestedFilename() === 'pay-clean.csv',
  );
  await app.download('Python script');
  expect(parse(await readFile(await (await clean).path()))[4]).toEqual(['4', '30400.5']);

  await choose(page, 'Assign another file…');
  const dialog = page.getByRole('dialog', { name: 'Assign another file' });
  const sheets = [
    { name: 'Other', rows: [['a', 'b'], ...GROUPS.map((group, row) => [group, row])] },
    {
      name: 'June',
      rows: [
        ['town', 'pay'],
        ['x', '30.500'],
        ['y', '1.150'],
      ],
    },
  ];
  const next = upload('next.xlsx', Buffer.from(await writeXlsx({ sheets })));
  await dialog.getByLabel('Choose a file').setInputFiles(next);
  await expect(dialog.getByRole('alert')).toContainText('pay');
  await dialog.getByLabel('Sheet').selectOption('June');
  const rows = parse(await downloadBy(dialog.getByRole('button', { name: 'Download' })));
  expect(rows.slice(1).map((row) => Number(row[2]))).toEqual([labels[3], labels[0]]);
});

test('a JSON table is not taken for a model', async ({ app }) => {
  await app.open('data=file&k=2&sweep=off');
  await app.openFile(
    'table.json',
    JSON.stringify(GROUPS.map((format, row) => ({ format, features: row / 7 }))),
  );
  expect((await app.report()).data.rows).toBe(GROUPS.length);
});

test('an export that does not apply says why', async ({ app, page }) => {
  await app.open(`${BLOBS}&algo=dbscan`);
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  for (const name of ['Model (JSON)', 'SQL query…']) {
    const item = page.getByRole('menuitem', { name, exact: true });
    await expect(item).toBeDisabled();
    await expect(item).toHaveAccessibleDescription(/needs the clustered rows/);
  }
  await expect(page.getByRole('menuitem', { name: 'Python script' })).toBeEnabled();
});
