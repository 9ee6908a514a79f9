import type { Locator, Page } from '@playwright/test';
import type { App } from './support/app';
import { colorsDrawn, patchesOf } from './support/pixels';
import { cellsOf, expectAccessible, expectCells } from './support/tables';
import { expect, test } from './support/test';

const DONE = 'sweep=off&step=end';
const SEPARATE = `n=300&centers=3&std=0.5&dataSeed=42&${DONE}`;
// Two groups, centred on (12, 80) and (90, 20). The first two rows start one each.
const SHOPPERS = `name,income,spending,town
Ada,10,80,Leeds
Bo,90,20,York
Cy,11,80,Leeds
Di,15,80,Leeds
Ed,90,14,York
Flo,90,26,Leeds
`;

async function openShoppers(app: App) {
  await app.open(`data=file&k=2&scale=none&init=first&column=income&column=spending&${DONE}`);
  await app.openFile('shoppers.csv', SHOPPERS);
}

const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });
const cards = (page: Page) => page.locator('.cluster-card');
const legend = (page: Page) => page.getByRole('list', { name: 'Legend' });
const selected = (page: Page) => page.locator('.selection-count');

/** A column of the table of rows, whose first is the tick boxes. */
const expectColumn = (page: Page, place: number, texts: string[]) =>
  expect
    .poll(async () => (await cellsOf(page.getByRole('grid'))).map((cells) => cells[place]))
    .toEqual(texts);
const expectShoppers = (page: Page, names: string) => expectColumn(page, 2, names.split(' '));

test('cards give size, stability and traits, and can name their clusters', async ({
  app,
  page,
}) => {
  await openShoppers(app);
  await app.openTab('Clusters');
  await expect(cards(page).getByRole('listitem')).toHaveText([
    'low income 12 vs 51',
    'high spending 80 vs 50',
    'high income 90 vs 51',
    'low spending 20 vs 50',
  ]);
  await expect(cards(page).first()).toContainText(/3 rows · 50%.*Stable/);
  await button(page, 'Name from descriptions').click();
  await expect(legend(page)).toHaveText(/low income, high spending.*high income, low spending/);
});

test('shares of 103 and 97 rows add up to 100%', async ({ app, page }) => {
  await app.open(`data=drawn&k=2&${DONE}&points=${'0,0;'.repeat(103)}${'9,9;'.repeat(96)}9,9`);
  const tab = await app.openTab('Clusters');
  await expect(cards(page)).toHaveCount(2);
  await expect(tab).toContainText('103 rows · 51.5%');
  await expect(tab).toContainText('97 rows · 48.5%');
});

test('a name and its colour follow their rows across k', async ({ app, page }) => {
  // The pair at 100 stays one cluster from k = 2 to 4, whatever its number.
  await app.open(`data=drawn&points=0,0;1,0;10,0;11,0;30,0;31,0;100,0;100,1&k=2&${DONE}`);
  await app.openTab('Clusters');
  await cards(page).filter({ hasText: '2 rows' }).getByRole('textbox').fill('Far');
  const swatch = legend(page).getByRole('listitem').filter({ hasText: 'Far' }).locator('.swatch');
  const color = await swatch.getAttribute('style');
  for (const k of [3, 4, 2]) {
    await app.setK(k);
    await expect(cards(page)).toHaveCount(k);
    const { labels, names } = (await app.report()).result;
    expect(labels.map((label) => names[label] === 'Far').indexOf(true)).toBe(6);
    await expect(swatch).toHaveAttribute('style', color!);
  }
});

test('profiles hold the means, separation, quartiles and make-up', async ({ app }) => {
  await openShoppers(app);
  const tab = await app.openTab('Profiles');
  const means = tab.locator('[data-chart="heat-map"]');
  await expect(means.getByRole('img', { name: 'Means' })).toContainText('12 ▼');
  const spending = (await means.locator('.ytick', { hasText: 'spending' }).boundingBox())!;
  await app.page.mouse.click(spending.x + 5, spending.y + 5);
  await means.getByRole('button').click();
  // Between over total sum of squares: 9126 / 9140 and 5400 / 5472.
  await expect
    .poll(async () => (await cellsOf(means.getByRole('table'))).slice(0, 2))
    .toEqual([
      ['income', '100%', '12 ▼', '90 ▲', '51'],
      ['spending', '99%', '80 ▲', '20 ▼', '50'],
    ]);
  const spread = tab.locator('[data-chart="distributions"]');
  await spread.getByRole('button').click();
  await expectCells(spread.getByRole('table'), [
    ['Cluster 0', '80', '80', '80', '80', '80'],
    ['Cluster 1', '14', '17', '20', '23', '26'],
  ]);
  await tab.getByLabel('Column', { exact: true }).selectOption('town');
  await expectCells(tab.getByRole('group', { name: 'Make-up' }), [
    [expect.stringContaining('Cluster 0'), '100%', '0%'],
    [expect.stringContaining('Cluster 1'), '33%', '67%'],
    ['All rows', '67%', '33%'],
  ]);
});

test('quality scores are scikit-learn’s', async ({ app }) => {
  await openShoppers(app);
  const tab = await app.openTab('Quality');
  await expect(tab.locator('.quality-value')).toHaveText(['0.9424', '675.6', '0.06097']);
  await expect(tab.locator('[data-chart="silhouettes"] .js-fill')).toHaveCount(2);
});

test('rows sort, search, and lead to the typical and the doubtful', async ({ app, page }) => {
  await openShoppers(app);
  const tab = await app.openTab('Rows');
  await expectColumn(page, 7, ['2', '0', '1', '3', '6', '6']);
  await button(tab, 'Most typical').click();
  await expectShoppers(page, 'Bo Cy Ada Di Ed Flo');
  // Flo is 94.87 from the other centre and 6 from her own.
  await button(tab, 'Most doubtful').click();
  await expectShoppers(page, 'Flo Di Ed Ada Cy Bo');
  expect((await cellsOf(page.getByRole('grid')))[0][8]).toBe('88.87');
  await button(tab, 'spending').click();
  await expectShoppers(page, 'Ed Bo Flo Ada Cy Di');
  await button(tab, 'spending').click();
  await expectShoppers(page, 'Ada Cy Di Flo Bo Ed');
  await tab.getByRole('searchbox').fill('york');
  await expectShoppers(page, 'Bo Ed');
  await tab.getByRole('searchbox').fill('15');
  await expectShoppers(page, 'Di');
  await tab.getByRole('searchbox').fill('Paris');
  await expect(tab).toContainText('No row matches');

  await app.openTab('Clusters');
  await button(cards(page).last(), 'Doubtful rows').click();
  await expectShoppers(page, 'Flo Ed Bo');
});

test('a row’s name and cluster stay in view, and a new selection ends a search', async ({
  app,
  page,
}) => {
  await openShoppers(app);
  const tab = await app.openTab('Rows');
  await tab.getByRole('searchbox').fill('Flo');
  await expectShoppers(page, 'Flo');
  await button(tab, 'Next cluster').scrollIntoViewIfNeeded();
  await expect(tab.getByRole('rowheader')).not.toBeInViewport();
  for (const name of ['Flo', 'Cluster 1']) {
    await expect(tab.getByRole('gridcell', { name })).toBeInViewport({ ratio: 0.99 });
  }
  await app.openTab('Clusters');
  await button(cards(page).first(), 'Select these rows').click();
  await expect(selected(page)).toHaveText('3 selected');
  await app.openTab('Rows');
  await expectShoppers(page, 'Ada Cy Di');
});

test('the last of a million rows can be reached and found', async ({ app, page }) => {
  await app.open(`n=1000000&k=2&refine=off&${DONE}`);
  const tab = await app.openTab('Rows');
  await expect(tab.getByRole('rowheader').first()).toHaveText('1');
  await page.getByRole('grid').press('End');
  await expect(tab.getByRole('rowheader', { name: '1,000,000' })).toBeInViewport();
  await tab.getByRole('searchbox').fill('999999');
  await expectColumn(page, 1, ['999,999']);
});

test('a selection is shared by the lasso, the cards and the table', async ({ app, page }) => {
  await app.open(SEPARATE);
  await app.openTab('Clusters');
  const plot = await app.plot();
  await expect.poll(() => colorsDrawn(plot, 3)).toBe(3);
  const [other, { x, y }] = await patchesOf(plot, 3);
  const box = (await plot.boundingBox())!;
  const corner = (right: number, down: number) =>
    page.mouse.move(box.x + x + 30 * right, box.y + y + 30 * down, { steps: 3 });
  await page.getByRole('radio', { name: 'Lasso' }).check();
  await corner(-1, -1);
  await page.mouse.down();
  await corner(1, -1);
  await corner(1, 1);
  await corner(-1, 1);
  await page.mouse.up();
  await expect(selected(page)).toHaveText('100 selected');
  await expect(button(cards(page).nth(1), 'Select these rows')).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expect
    .poll(async () => (await patchesOf(plot, 3))[0].count)
    .toBeLessThan(0.8 * other.count);

  const tab = await app.openTab('Rows');
  await expect(tab.locator('.rows-count')).toHaveText('100 rows');
  await tab
    .getByRole('checkbox', { name: /^Select row/ })
    .first()
    .click();
  await expect(selected(page)).toHaveText('99 selected');
  await app.openTab('Clusters');
  await expect(cards(page).nth(1)).toContainText('99 selected');

  await button(cards(page).first(), 'Select these rows').click();
  await expect(page.locator('.cluster-card[data-selected="true"]')).toHaveText(/Cluster 0/);
  await page.keyboard.press('Escape');
  await expect(selected(page)).toBeEmpty();
});

test('the plot can be coloured by a category or a number', async ({ app, page }) => {
  await app.open(`${SEPARATE}&k=1`);
  const plot = await app.plot();
  const colorBy = (label: string) => page.getByLabel('Colour by').selectOption({ label });
  await colorBy('Colour by label');
  await expect.poll(() => colorsDrawn(plot, 3)).toBe(3);
  await colorBy('Colour by cluster');
  await expect.poll(() => colorsDrawn(plot, 3)).toBe(1);

  await openShoppers(app);
  await colorBy('Colour by town');
  await expect(legend(page).getByRole('listitem')).toHaveText(['Leeds (4)', 'York (2)']);
  await colorBy('Colour by spending');
  await expect(legend(page)).toHaveText(/14\s+80/);
});

test('names of columns and clusters stay text', async ({ app, page }) => {
  const columns = ['<img src=x>', '__proto__', '$t(tab.rows) {{column}}'];
  await app.open(`data=file&k=2&${DONE}`);
  await app.openFile(
    'odd.csv',
    `${columns.join()}\n1.5,2.5,1.5\n2.5,1.5,1.7\n9.5,8.5,9.1\n8.5,9.5,9.3\n`,
  );
  await app.openTab('Clusters');
  await cards(page).first().getByRole('textbox').fill('<img src=y>');
  for (const name of ['Clusters', 'Profiles', 'Rows', 'Predict']) {
    const tab = await app.openTab(name);
    for (const column of columns) await expect(tab).toContainText(column);
    await expect(page.locator('main img')).toHaveCount(0);
  }
  await expect(legend(page)).toContainText('<img src=y>');
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every tab is accessible in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open('data=penguins&k=4&kMax=5&refs=0&step=end');
    for (const [name, content] of Object.entries({
      Clusters: '.stability',
      Profiles: '[data-chart="distributions"] .js-fill',
      Scatter: '.scatter-matrix .point',
      Rows: '[aria-rowindex="2"]',
      Quality: '[data-chart="silhouettes"]',
      Splits: '.js-fill',
    })) {
      await expect((await app.openTab(name)).locator(content).first()).toBeAttached();
      await expectAccessible(page, '.details');
    }
  });
}
