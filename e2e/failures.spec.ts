import { colorsDrawn } from './support/pixels';
import { expect, test } from './support/test';

for (const [name, content, cause] of [
  ['empty.csv', '', /empty/],
  [
    'picture.csv',
    Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13),
    /image|picture/,
  ],
] as const) {
  test(`${name} is refused with its cause, and the screen stays`, async ({ app, page }) => {
    await app.open('k=4&sweep=off&step=end');
    const before = await app.report();
    await app.openFile(name, content);
    await expect(page.getByRole('alert')).toContainText(name);
    expect((await page.getByRole('alert').innerText()).replace(name, '')).toMatch(cause);
    await expect(page.getByRole('button', { name: 'Import options' })).toBeHidden();
    expect(await app.report()).toEqual(before);
    await expect.poll(async () => colorsDrawn(await app.plot(), 4)).toBe(4);
  });
}

test('a bad link value is named, and the rest of the link applies', async ({ app, page }) => {
  await app.open('k=900&n=50&sweep=off');
  await expect(page.getByRole('alert')).toContainText(/“k”.*900.*1 to 256/);
  const { data, result } = await app.report();
  expect([data.rows, result.k]).toEqual([50, 5]);
});

test('a link’s column that the file lacks is named', async ({ app, page }) => {
  await app.open('data=file&column=height&k=2&sweep=off');
  await app.openFile('sizes.csv', 'width,depth\n1.5,2\n2.5,7\n9.5,1\n');
  await expect(page.getByRole('alert')).toContainText(/“column”.*height.*width/);
});

test('a value that makes no sense is explained at its control and not applied', async ({
  app,
  page,
}) => {
  await app.open('algo=canopy&t1=3&t2=2&sweep=off');
  await page.getByLabel('T2').fill('4');
  await expect(page.getByLabel('T2')).toHaveAccessibleDescription(/smaller than T1/);
  expect(app.address.get('t2')).toBe('2');
  await page.getByLabel('Algorithm').selectOption('dbscan');
  await page.getByLabel('Radius (eps)').fill('0');
  await expect(page.getByRole('alert')).toContainText('above 0');
});

test('long work can be cancelled, which brings back what was there', async ({ app, page }) => {
  await app.open('n=300000&std=4&refine=off&k=2&sweep=off&restarts=1&step=end');
  const before = await app.report();
  await page.getByText('Advanced').click();
  await page.getByLabel('Restarts').fill('1000');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await app.settled();
  await expect(page.getByLabel('Restarts')).toHaveValue('1');
  expect((await app.report()).result.sse).toBe(before.result.sse);
});

test('a crashed data worker is reported and replaced', async ({ app, page, expectedErrors }) => {
  expectedErrors.push(/simulated/);
  await app.open('sweep=off&step=end');
  const before = await app.report();
  await page.workers()[0].evaluate(() => queueMicrotask(() => reportError(new Error('simulated'))));
  await expect(page.getByRole('alert')).toContainText('crashed');
  expect((await app.report()).result.labels).toEqual(before.result.labels);
});

test('a pool worker that crashes during a sweep is reported and replaced', async ({
  app,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/simulated/);
  await app.open('kMax=6&step=end');
  const member = page.workers().at(-1)!;
  expect(await member.evaluate(() => self.name)).toBe('pool');
  await member.evaluate(() =>
    addEventListener('message', () => reportError(new Error('simulated'))),
  );
  await page.getByLabel('Data seed').fill('8');
  await expect(page.getByRole('alert')).toContainText('crashed');
  expect((await app.report()).chooseK.gap.filter(Number.isFinite)).toHaveLength(6);
});

test('a worker that dies without a word is noticed and replaced', async ({ app, page }) => {
  await app.open('n=50&sweep=off&step=end');
  await page.workers()[0].evaluate(() => void setTimeout(() => self.close()));
  await expect(page.getByRole('alert')).toContainText('crashed');
  await app.setK(3);
  expect((await app.report()).result.k).toBe(3);
});

test('a worker that stops answering is noticed and replaced', async ({ app, page }) => {
  await page.clock.install();
  await app.open('n=50&sweep=off&step=end');
  await page.workers()[0].evaluate(() => void (self.postMessage = () => {}));
  await page.getByRole('slider', { name: 'k', exact: true }).fill('3');
  await page.clock.runFor(31_000);
  await expect(page.getByRole('alert')).toContainText('crashed');
  expect((await app.report()).result.k).toBe(3);
});

test('a script that is missing after an update asks for a reload', async ({
  app,
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  const remove = (script: string) =>
    context.route(`**/assets/${script}-*.js`, (route) => route.fulfill({ status: 404 }));
  await app.open('n=50&sweep=off&step=end');
  await remove('hash');
  await app.openFile('sizes.csv', 'width,depth\n1.5,2\n2.5,7\n9.5,1\n');
  await expect(page.getByRole('alert')).toContainText('Reload the page');

  await remove('worker');
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('button', { name: 'Reload' }).click(),
  ]);
  await app.settled();
  await expect(page.getByRole('alert')).toContainText('Reload the page');
});
