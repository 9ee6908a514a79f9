import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { App } from './support/app';
import { nameFirstCluster, SHOPS } from './support/shops';
import { expect, test } from './support/test';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('the plain address offers the latest work, and a file’s link its own entry', async ({
  app,
  page,
}) => {
  await app.open('data=file&k=2&sweep=off&step=end');
  await app.openFile('shops.csv', SHOPS);
  await nameFirstCluster(app, 'Regulars');
  const { link } = await app.report();
  await app.openFile('other.csv', 'a,b\n1.5,2\n2,3.5\n9,9.5\n8.5,7\n');

  await button(page, 'Saved work').click();
  const entry = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Regulars' });
  await expect(entry).toContainText(/K-means · k = 2/);
  await entry.getByRole('button', { name: 'Rename' }).click();
  await page.keyboard.type('Spring\n');
  await expect(entry).toContainText(/Spring.*shops\.csv/);

  await page.goto('./');
  await expect(button(page, 'Resume “other.csv”')).toBeVisible();
  await page.goto(`./${link}`);
  await button(page, 'Resume “Spring”').click();
  expect((await app.report()).result.names).toContain('Regulars');
});

test('theme and language are remembered', async ({ app, page }) => {
  await app.open('n=50&sweep=off');
  await page.getByRole('button', { name: /dark/i }).click();
  await button(page, '中文').click();
  await app.open('n=60&sweep=off');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
});

test('a pinned run and a colouring column outlast a lesson and a reload', async ({ app, page }) => {
  await app.open('data=iris&k=2&sweep=off&step=end');
  await (await app.openTab('Compare')).getByRole('button', { name: /^Pin/ }).click();
  await app.setK(4);
  const colors = page.getByLabel('Colour by');
  await colors.selectOption({ index: 1 });
  async function expectBoth() {
    const pinned = (await app.openTab('Compare')).getByRole('row', { name: /^Pinned/ });
    await expect(pinned.getByRole('cell').first()).toHaveText('2');
    await expect(colors).toHaveValue('0');
    await expect(page.locator('.legend-ramp')).toBeVisible();
  }
  await button(page, 'Learn').click();
  await page.getByRole('menuitem', { name: 'K-means by hand' }).click();
  await expect(page.locator('.lesson-choices')).toBeVisible();
  await button(page, 'Leave the lesson').click();
  await expectBoth();
  await page.reload();
  await expectBoth();
});

test('forgetting is confirmed with counts, and every tab then says that it is not saving', async ({
  app,
  page,
  context,
}) => {
  const other = new App(await context.newPage());
  await other.open('n=50&sweep=off&step=end');
  await nameFirstCluster(other, 'Blob');
  await app.open('data=file&k=2&sweep=off&step=end');
  await app.openFile('shops.csv', SHOPS);

  await button(page, 'Saved work').click();
  await button(page, 'Forget everything').click();
  await expect(page.getByRole('dialog')).toContainText('Tables: 1. Cluster names: 1.');
  await button(page, 'Cancel').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
  await button(page, 'Forget everything').click();
  await button(page, 'Forget 2 entries').click();
  await expect(page.getByText('Nothing is saved')).toBeVisible();
  await expect(button(other.page, 'Not saved')).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page, 'Not saved').click();
  await button(page, 'Save it again').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
});

test('a tab left open by the first release reloads whole, and its model still assigns', async ({
  app,
  page,
}) => {
  const { works, model } = JSON.parse(
    readFileSync('src/workspace/storage/fixtures/first-release.json', 'utf8'),
  );
  const [work] = works;
  // An empty page of the app's origin, so that the record is there before the app first runs.
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./empty');
  await page.evaluate(
    ({ record, table, historyEntry, link }) =>
      new Promise<void>((resolve) => {
        history.replaceState(historyEntry, '', `./${link}`);
        const request = indexedDB.open('clusterlens', 1);
        request.onupgradeneeded = () => {
          request.result.createObjectStore('work', { keyPath: 'id' }).put(record);
          request.result.createObjectStore('tables').put(new Blob([atob(table)]), record.id);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    work,
  );
  await page.reload();
  expect((await app.report()).result).toMatchObject({ labels: work.labels, names: work.names });

  await app.openFile('model.json', JSON.stringify(model));
  const dialog = page.getByRole('dialog', { name: 'Assign another file' });
  const buffer = Buffer.from(work.table, 'base64');
  await dialog
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'new.csv', mimeType: 'text/csv', buffer });
  const size = work.labels.filter((label) => label === 0).length;
  await expect(
    dialog
      .getByRole('row', { name: /^Regulars/ })
      .getByRole('cell')
      .first(),
  ).toHaveText(String(size));
});
