import { readFile } from 'node:fs/promises';
import { App } from './support/app';
import { nameFirstCluster, SHOPS } from './support/shops';
import { expect, test } from './support/test';

const QUICK = 'data=file&k=2&sweep=off&step=end';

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
  await page.getByRole('button', { name: 'Forget 1 entry' }).click();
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

test('reloads without Web Locks, as over plain HTTP, keep one copy', async ({ app, page }) => {
  await page.addInitScript('delete Navigator.prototype.locks; delete Navigator.prototype.storage');
  await openShops(app);
  await nameFirstCluster(app, 'Regulars');
  await reload(app);
  await reload(app);
  expect(await inStorage(app, () => {})).toEqual([1, 1]);
  expect((await app.report()).result.names).toContain('Regulars');
});

test('an unticked column stays so when the encoding changes', async ({ app, page }) => {
  await app.open(QUICK);
  const text = 'Größe,Länge,depth\n1.5,2,3.5\n2.5,7,1\n9.5,1,4\n';
  await app.openFile('sizes.csv', Buffer.from(text, 'latin1'));
  await page.getByRole('checkbox', { name: 'depth' }).uncheck();
  await page.getByRole('button', { name: 'Choose the encoding' }).click();
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await page.getByRole('button', { name: 'Use these options' }).click();
  const { columns } = (await app.report()).data;
  expect(columns.map(({ name, role }) => `${name} ${role}`)).toEqual([
    'Größe feature',
    'Länge feature',
    'depth ignored',
  ]);
});
