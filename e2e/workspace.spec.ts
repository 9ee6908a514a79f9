import { readFile } from 'node:fs/promises';
import { App } from './support/app';
import { SHOPS } from './support/shops';
import { expect, test } from './support/test';

const QUICK = 'data=file&k=2&sweep=off&step=end';
const FORMAT_1 = 'src/workspace/storage/fixtures/format-1.clusterlens';

async function nameFirstCluster(app: App, name: string) {
  const box = (await app.openTab('Clusters')).getByRole('textbox').first();
  await box.fill(name);
  await box.press('Enter');
  await expect(app.page.getByRole('list', { name: 'Legend' })).toContainText(name);
}

async function openShops(app: App) {
  await app.open(QUICK);
  await app.openFile('shops.csv', SHOPS);
}

async function reload(app: App) {
  await app.page.reload();
  await app.settled();
}

/** Runs `work` on the app's two object stores, creating nothing. */
function inStorage(
  app: App,
  work: (records: IDBObjectStore, tables: IDBObjectStore, given) => void,
  given?,
) {
  return app.page.evaluate(
    `new Promise((resolve) => {
      indexedDB.open('clusterlens').onsuccess = ({ target: { result } }) => {
        const transaction = result.transaction(['work', 'tables'], 'readwrite');
        (${String(work)})(transaction.objectStore('work'), transaction.objectStore('tables'), ${JSON.stringify(given)});
        const counts = [...transaction.objectStoreNames].map((name) => transaction.objectStore(name).count());
        transaction.oncomplete = () => resolve(counts.map((request) => request.result));
      };
    })`,
  );
}

test('the table, settings and names survive a reload', async ({ app, page }) => {
  await openShops(app);
  await nameFirstCluster(app, 'Regulars');
  await page.getByLabel('Scaling').selectOption('robust');
  const before = await app.report();
  await reload(app);
  const after = await app.report();
  expect({ ...after, result: { ...after.result, ms: 0 } }).toEqual({
    ...before,
    result: { ...before.result, ms: 0 },
  });
  expect(after.result.names).toContain('Regulars');
});

test('two tabs keep their own work, and a shared link replaces neither', async ({
  app,
  page,
  context,
}) => {
  await openShops(app);
  const other = new App(await context.newPage());
  await other.open('data=file');
  await other.page.getByRole('button', { name: 'Resume “shops.csv”' }).click();
  await other.settled();
  await other.setK(3);
  await reload(app);
  await reload(other);
  expect([(await app.report()).result.k, (await other.report()).result.k]).toEqual([2, 3]);

  await app.open('data=moons&sweep=off');
  expect((await app.report()).data.name).toBe('moons');
  await page.getByRole('button', { name: 'Saved work' }).click();
  await expect(page.getByRole('dialog').getByText('shops.csv')).toHaveCount(2);
});

test('forgotten work leaves nothing in storage, and is not saved again', async ({ app, page }) => {
  await openShops(app);
  expect(await inStorage(app, () => {})).toEqual([1, 1]);
  await page.getByRole('button', { name: 'Saved work' }).click();
  await page.getByRole('button', { name: 'Forget everything' }).click();
  await expect(page.getByText('Nothing is saved')).toBeVisible();
  await page.keyboard.press('Escape');
  await app.setK(3);
  expect(await inStorage(app, () => {})).toEqual([0, 0]);
  await reload(app);
  await expect(page.getByText('Open a table to cluster')).toBeVisible();
});

for (const [fault, cause] of [
  ['QuotaExceededError', 'full'],
  ['SecurityError', 'blocking'],
]) {
  test(`storage that fails with ${fault} is reported, and the app goes on`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((name) => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', name);
      };
    }, fault);
    await openShops(app);
    await expect(page.getByRole('alert')).toContainText(cause);
    await app.setK(3);
    await expect(page.getByRole('button', { name: 'Not saved' })).toBeVisible();
    expect((await app.report()).result.k).toBe(3);
  });
}

test('work whose opening never finished is offered, not reopened', async ({ app, page }) => {
  await openShops(app);
  await inStorage(app, (records) => {
    const all = records.getAll();
    all.onsuccess = () => records.put({ ...all.result[0], opening: true });
  });
  await reload(app);
  await expect(page.getByRole('alert')).toContainText('may have crashed');
  await page.getByRole('button', { name: 'Resume “shops.csv”' }).click();
  await app.settled();
  await reload(app);
  expect((await app.report()).data.rows).toBe(6);
});

test('a workspace file carries the work to another browser', async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  await openShops(app);
  await nameFirstCluster(app, '=Big spenders');
  const before = await app.report();
  await page.getByRole('button', { name: 'Saved work' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save workspace file' }).click(),
  ]);
  const saved = await readFile(await download.path());

  const elsewhere = new App(await browser.newPage({ baseURL, locale: 'en-GB' }));
  await elsewhere.open('sweep=off');
  await elsewhere.openFile('cut.clusterlens', saved.subarray(0, -5));
  await expect(elsewhere.page.getByRole('alert')).toContainText('damaged');
  await elsewhere.openFile(download.suggestedFilename(), saved);
  expect((await elsewhere.report()).result).toEqual({ ...before.result, ms: expect.any(Number) });
  await elsewhere.page.close();
});

async function expectFormat1(app: App) {
  const { data, result, link } = await app.report();
  expect([data.name, data.rows, link]).toEqual([
    'shops.csv',
    6,
    expect.stringContaining('scale=minmax'),
  ]);
  expect(result.centers[result.names.indexOf('Regulars')]).toEqual([
    expect.closeTo(21, 9),
    expect.closeTo(85, 9),
  ]);
}

test('a workspace file of format 1 opens', async ({ app }) => {
  await app.open('sweep=off');
  await app.openFile('shops.clusterlens', await readFile(FORMAT_1));
  await expectFormat1(app);
});

test('a browser record of format 1 opens', async ({ app, page }) => {
  const { record, table } = JSON.parse(
    await readFile('src/workspace/storage/fixtures/format-1-record.json', 'utf8'),
  );
  // An empty page of the app's origin, so that the record is there before the app first runs.
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/empty', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('./empty');
  await page.evaluate(
    ([work, text]) =>
      new Promise<void>((resolve) => {
        const request = indexedDB.open('clusterlens', 1);
        request.onupgradeneeded = () => {
          request.result.createObjectStore('work', { keyPath: 'id' }).put(work);
          request.result.createObjectStore('tables').put(new Blob([text]), work.id);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    [record, table],
  );
  await app.open('data=file');
  await page.getByRole('button', { name: 'Resume “shops.csv”' }).click();
  await expectFormat1(app);
});

test('undo and redo cover settings, and a drag is one step', async ({ app, page }) => {
  await app.open('sweep=off&step=end');
  const slider = page.getByRole('slider', { name: 'k', exact: true });
  await slider.evaluate((input: HTMLInputElement) => {
    for (let i = 0; i < 3; i++) {
      input.stepUp();
      input.dispatchEvent(new Event('input', { bubbles: true }));
    }
  });
  await expect(slider).toHaveValue('8');
  await page.getByLabel('Scaling').selectOption('minmax');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByLabel('Scaling')).toHaveValue('none');
  await page.keyboard.press('Control+z');
  expect((await app.report()).result.k).toBe(5);
  await page.getByRole('button', { name: 'Redo' }).click();
  expect((await app.report()).result.k).toBe(8);
});
