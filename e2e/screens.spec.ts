import type { Page } from '@playwright/test';
import { patchesOf } from './support/pixels';
import { nameFirstCluster, SHOPS } from './support/shops';
import { expectAccessible } from './support/tables';
import { expect, test } from './support/test';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const slider = (page: Page, name: string) => page.getByRole('slider', { name, exact: true });

test('a file opens with a tall plot and its cards beside it, and every arrangement keeps the named controls', async ({
  app,
  page,
}) => {
  await app.open('data=file&k=2&init=manual&start=2,10;20,80&scale=none&sweep=off');
  await app.openFile('shops.csv', SHOPS);
  const plot = (await (await app.plot()).boundingBox())!;
  expect(plot.height).toBeGreaterThanOrEqual(420);
  const card = page.getByRole('tabpanel').getByRole('textbox').last();
  await expect(card).toBeInViewport({ ratio: 1 });
  expect((await card.boundingBox())!.x).toBeGreaterThan(plot.x + plot.width);

  for (const screen of ['Watch', 'Present', 'Explore']) {
    await radio(page, screen).check();
    for (const control of [
      slider(page, 'k'),
      slider(page, 'Step'),
      radio(page, '3D'),
      button(page, 'Saved work'),
      page.getByLabel('Open file'),
      page.getByRole('list', { name: 'Legend' }),
    ]) {
      await expect(control, screen).toBeInViewport();
    }
    await expect(page.getByRole('textbox', { name: 'Starting centres' })).toBeVisible();
    await expect((await app.openTab('Clusters')).getByRole('textbox')).toHaveCount(2);
  }
});

test('a link to Present gives the same colours in the same places', async ({ app, page }) => {
  await app.open('centers=3&std=0.5&dataSeed=42&sweep=off&step=end&colors=2,0,1');
  await radio(page, 'Present').check();
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => app.address.get('step')).toMatch(/^\d+$/);
  await (await app.plot()).press('-');
  await expect.poll(() => app.address.has('zoom')).toBe(true);
  expect(app.address.get('colors')).toBe('2,0,1');
  await expectAccessible(page, 'body');
  const places = async () => (await patchesOf(await app.plot(), 3)).flatMap(({ x, y }) => [x, y]);
  const sent = await places();

  const link = String(app.address);
  await page.goto('about:blank');
  await app.open(link);
  await expect.poll(places).toEqual(sent.map((place) => expect.closeTo(place, -0.5)));
  await button(page, 'Hide the pseudocode').press('Enter');
  await expect(page.getByRole('region', { name: 'Plot', exact: true })).toBeFocused();
});

test('a link opens a lesson at its question, answer and step', async ({ app, page }) => {
  await app.open('lesson=hand&question=2&answer=b&step=4');
  await expect(page.locator('.lesson')).toContainText('Question 2 of');
  await expect(page.locator('.lesson-feedback')).toBeVisible();
  await expect(slider(page, 'Step')).toHaveValue('4');
  await button(page, 'Next').click();
  await expect
    .poll(() => [app.address.get('question'), app.address.get('answer')])
    .toEqual(['3', null]);
});

test('Compare keeps the names on both plots, and its picture has both', async ({ app, page }) => {
  await app.open('centers=3&std=0.5&dataSeed=42&sweep=off&step=end');
  await nameFirstCluster(app, 'Regulars');
  const width = async () => (await app.download('Plot (PNG)')).readUInt32BE(16);
  const alone = await width();
  await (await app.openTab('Compare')).getByRole('button', { name: /^Pin/ }).click();
  await app.setK(4);
  await expect(page.locator('.beside .legend')).toContainText('Regulars');
  await page.locator('.beside [data-ready="true"]').waitFor();
  expect(Math.abs((await width()) - alone)).toBeLessThan(5);
  const svg = String(await app.download('Plot (SVG)'));
  expect(svg).toMatch(/Current: .*k = 4.*Regulars.*Pinned: .*k = 3/s);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test('the plot stays in view under every control', async ({ app, page }) => {
    await app.open('data=file&k=2&sweep=off');
    await app.openFile('shops.csv', SHOPS);
    const plot = await app.plot();
    for (const control of [
      slider(page, 'k'),
      page.getByRole('tab', { name: 'Rows' }),
      button(page, 'Textbook'),
    ]) {
      await control.tap();
      await expect(plot).toBeInViewport({ ratio: 0.99 });
    }

    await app.open();
    await expect(page.locator('.come-back')).toBeVisible();
    await button(page, 'Step forward').tap();
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await app.open('lesson=hand&answer=a');
    await page.locator('.lesson-feedback').waitFor();
    await button(page, 'Step forward').tap();
    await expect(await app.plot()).toBeInViewport({ ratio: 0.99 });
  });
});
