import type { Locator, Page } from '@playwright/test';
import type { App } from './support/app';
import { colorsDrawn, patchesOf } from './support/pixels';
import { cellsOf, expectAccessible, expectCells } from './support/tables';
import { expect, test } from './support/test';

const DONE = 'sweep=off&step=end';
const SEPARATE = `centers=3&std=0.5&dataSeed=42&${DONE}`;
// Two squares, centred on (1, 1) and (11, 1). The third row lacks a value; the last is mislabelled.
const SQUARES = 'x,y,kind\n0,0,b\n2,0,b\n5,,b\n0,2,b\n2,2,b\n10,0,a\n12,0,a\n10,2,a\n12,2,b\n';

async function openSquares(app: App, query = '') {
  await app.open(
    `data=file&k=2&scale=none&init=first&missing=drop&column=x&column=y&${DONE}&${query}`,
  );
  await app.openFile('squares.csv', SQUARES);
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const overlay = (plot: Locator) => plot.locator('[data-layer="overlays"]').innerHTML();

async function bothPlots(page: Page, view = '2d') {
  const plots = page.locator(`[data-plot="${view}"][data-ready="true"]`);
  await expect(plots).toHaveCount(2);
  return plots.all();
}

test('a typed point and a row get their cluster, distances and columns', async ({ app, page }) => {
  await openSquares(app);
  const tab = await app.openTab('Predict');
  const distances = tab.getByRole('table', { name: 'Distance to each cluster' });
  const columns = tab.getByRole('table', { name: 'Distance by column' });
  await tab.getByLabel('x', { exact: true }).fill('4');
  await tab.getByLabel('y', { exact: true }).fill('5');
  await expectCells(distances, [
    ['Cluster 0', '5'],
    ['Cluster 1', '8.062'],
  ]);
  await expect(tab.getByRole('status')).toHaveText(/New point.*Cluster 0/);
  await expectCells(columns, [
    ['y', '5', '1', '64%'],
    ['x', '4', '1', '36%'],
  ]);
  await button(page, 'Cluster 1').click();
  await expectCells(columns, [
    ['x', '4', '11', '75%'],
    ['y', '5', '1', '25%'],
  ]);
  await expectAccessible(page, '.details');

  await tab.getByLabel('x', { exact: true }).fill('wide');
  await expect(tab.getByRole('alert')).toContainText('Enter a number for “x”');
  await expect(distances).toHaveCount(0);

  await tab.getByLabel('Row number').fill('7');
  await expect(tab.getByRole('status')).toHaveText(/Row 7.*Cluster 1/);
  await expect(tab.getByLabel('x', { exact: true })).toHaveValue('12');
  await expectCells(distances, [
    ['Cluster 1', '1.414'],
    ['Cluster 0', '11.05'],
  ]);
  await tab.getByLabel('Row number').fill('3');
  await expect(tab.getByRole('alert')).toContainText('Row 3 was left out');
});

test('categories can be chosen, and distances follow the metric and the scaling', async ({
  app,
  page,
}) => {
  await openSquares(app, 'metric=manhattan&column=kind&label=');
  const tab = await app.openTab('Predict');
  await tab.getByLabel('x', { exact: true }).fill('4');
  await tab.getByLabel('y', { exact: true }).fill('5');
  const nearest = async () => Number((await cellsOf(tab.getByRole('table').first()))[0]?.[1]);
  // The five rows of kind b make one cluster, whose medians are (2, 2).
  await expect.poll(nearest).toBe(5);
  await tab.getByLabel('kind').selectOption('a');
  await expect.poll(nearest).toBeGreaterThan(5);
  await tab.getByLabel('kind').selectOption('b');
  await page.getByLabel('Scaling').selectOption('minmax');
  await expect(tab).toContainText('Manhattan, in the scaled space: Min-max');
  await expect(tab.getByLabel('x', { exact: true })).toHaveValue('4');
});

test('a click on the plot answers in place, on PCA too, and the point stays in 3D', async ({
  app,
  page,
}) => {
  await app.open(`${SEPARATE}&d=5`);
  const plot = await app.plot();
  await expect.poll(() => colorsDrawn(plot, 3)).toBe(3);
  const box = await plot.boundingBox();
  const [, { x, y }] = await patchesOf(plot, 3);
  await plot.click({ position: { x: x + (x > box!.width / 2 ? -70 : 70), y } });
  await expect(page.locator('.pick-card')).toHaveText(/New point.*Cluster 1/);
  expect(await plot.boundingBox()).toEqual(box);

  await button(page, 'Why?').click();
  await expect(page.getByRole('tabpanel').getByLabel('x5')).toHaveValue(/\d/);
  await page.getByRole('radio', { name: '3D' }).check();
  await app.settled();
  const cloud = await app.plot('3d');
  const crosshair = /h7m12,0h7/;
  await expect.poll(() => overlay(cloud)).toMatch(crosshair);
  await button(page, 'Clear point').click();
  await expect.poll(() => overlay(cloud)).not.toMatch(crosshair);
});

test('DBSCAN predicts by its core points', async ({ app }) => {
  await app.open(`data=drawn&points=0,0;1,0;2,0;3,0;9,0&algo=dbscan&eps=1.1&minPts=3&${DONE}`);
  const tab = await app.openTab('Predict');
  for (const [row, rule] of [
    'a border point',
    'a core point',
    'a core point',
    'a border point',
    'noise',
  ].entries()) {
    await tab.getByLabel('Row number').fill(String(row + 1));
    await expect(tab.getByRole('status')).toContainText(`Row ${row + 1}`);
    await expect(tab).toContainText(new RegExp(`it is ${rule}`, 'i'));
  }
  // Half a unit from a border point is not enough.
  await tab.getByRole('textbox').first().fill('3.5');
  await expect(tab.getByRole('status')).toHaveText(/New point.*Noise/);
  await expectCells(tab.getByRole('table').first(), [['Cluster 0', '1.5']]);
  await tab.getByRole('textbox').first().fill('2.5');
  await expect(tab.getByRole('status')).toHaveText(/New point.*Cluster 0/);
});

test('known labels are matched, scored and drawn beside the result', async ({ app, page }) => {
  await openSquares(app, 'label=');
  const tab = await app.openTab('Labels');
  await expect(tab).toContainText('Choose a column that holds the true group');
  await tab.getByLabel('Score against').selectOption('kind');
  // ARI and NMI are scikit-learn's.
  await expect(tab.getByRole('definition')).toHaveText(['0.875', /0\.[18][27]5/, '0.495', '0.562']);
  const lines = (await cellsOf(tab.getByRole('table'))).sort(([a], [b]) => a.localeCompare(b));
  expect(lines.map((line) => [...line.slice(0, 4), ...line.slice(4).sort()])).toEqual([
    ['a', '3', '4', '4', '0', '✓ 3'],
    ['b', '5', '4', '4', '1', '✓ 4'],
  ]);
  await expect(page.locator('.plot-caption').last()).toContainText('1 mismatch, ringed');
  await expectAccessible(page, '.stage, .details');

  await button(page, 'Select the mismatches').click();
  await expect((await app.openTab('Rows')).getByRole('rowheader')).toHaveText(['9']);
});

test('labels wear their clusters’ colours on a plot of the same size', async ({ app, page }) => {
  await app.open(SEPARATE);
  await app.openTab('Labels');
  const [result, truth] = await bothPlots(page);
  const { y: top, width, height } = (await result.boundingBox())!;
  expect(await truth.boundingBox()).toMatchObject({
    y: top,
    width: expect.closeTo(width, 0),
    height,
  });
  await expect.poll(() => colorsDrawn(truth, 3)).toBe(3);
  const wanted = await patchesOf(result, 3);
  (await patchesOf(truth, 3)).forEach(({ x, y }, slot) =>
    expect(Math.hypot(x - wanted[slot].x, y - wanted[slot].y)).toBeLessThan(10),
  );
});

test('a pinned run is scored beside another, outlives new columns, and stays with its table', async ({
  app,
  page,
}) => {
  await openSquares(app, 'label=kind');
  const tab = await app.openTab('Compare');
  await button(page, 'Pin this run').click();
  await app.setK(1);
  const ANY = expect.any(String);
  const pinned = [
    expect.stringMatching(/^Pinned K-means · k = 2/),
    '2',
    '0%',
    '16',
    '0.772',
    '0.495',
    ANY,
    ANY,
  ];
  await expectCells(tab.getByRole('table'), [
    [ANY, '1', '0%', '216', '–', '0.000', ANY, ANY],
    pinned,
  ]);
  await expect(tab.getByRole('status')).toContainText('ARI between the two runs: 0.000');
  await expectAccessible(page, '.stage, .details');

  await app.setK(2);
  await page.getByLabel('Scaling').selectOption('standard');
  await page.getByLabel('Missing', { exact: true }).selectOption('median');
  await expect(tab).toContainText('The ARI uses the 8 rows that both have');
  await expect(tab).toContainText('cannot be compared');
  await expect(page.locator('.plot-caption').last()).toContainText('Scaling: None · 8 rows');
  const [, beside] = await bothPlots(page);
  await expect.poll(() => colorsDrawn(beside, 2)).toBe(2);

  await button(page, 'Go back to the pinned settings').click();
  await app.settled();
  expect((await app.report()).result.sse).toBeCloseTo(16, 9);

  await page.getByLabel('Data set').selectOption('moons');
  await expect(page.locator('[data-plot]')).toHaveCount(1);
  await page.getByLabel('Data set').selectOption('file');
  await expect(tab.getByRole('row', { name: /^Pinned/ })).toBeVisible();
});

test('the two plots zoom and orbit together', async ({ app, page }) => {
  await app.open(`${SEPARATE}&d=3&view=2d`);
  await app.openTab('Compare');
  await button(page, 'Pin this run').click();
  for (const view of ['2d', '3d']) {
    await page.getByRole('radio', { name: view.toUpperCase() }).check();
    await app.settled();
    const [main, beside] = await bothPlots(page, view);
    await expect.poll(() => colorsDrawn(beside, 3)).toBe(3);
    const [before] = await patchesOf(main, 3);
    await beside.press('ArrowLeft');
    await beside.press('-');
    await expect(async () => {
      const [[one], [other]] = [await patchesOf(main, 3), await patchesOf(beside, 3)];
      expect(Math.hypot(one.x - before.x, one.y - before.y)).toBeGreaterThan(8);
      expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeLessThan(3);
    }).toPass();
  }
  await button(page, 'Unpin').click();
  await expect(page.locator('[data-plot]')).toHaveCount(1);
});

test('the line on the k-distance plot sets eps by mouse and keyboard', async ({ app, page }) => {
  await app.open(`data=moons&algo=dbscan&${DONE}`);
  const line = page.getByRole('slider', { name: 'eps line' });
  const eps = async () => Number(await line.getAttribute('aria-valuenow'));
  const suggested = await eps();
  await expect.poll(() => Number(app.address.get('eps'))).toBe(suggested);
  await line.press('ArrowUp');
  expect(await eps()).toBeGreaterThan(suggested);

  const { height } = (await line.boundingBox())!;
  await line.dragTo(line, {
    sourcePosition: { x: 90, y: height * 0.3 },
    targetPosition: { x: 90, y: height * 0.85 },
  });
  await expect(page.getByLabel('Radius (eps)')).toHaveValue(String(await eps()));
  await expect(page.getByRole('list', { name: 'Notices' })).toContainText('Every row is noise');
  await expectAccessible(page, '[data-chart="k-distance"]');
  await page.getByRole('button', { name: 'Use the suggested' }).click();
  await expect(app.sentence).toContainText('2 clusters');
});
