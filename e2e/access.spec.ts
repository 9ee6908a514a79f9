import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { colorsDrawn } from './support/pixels';
import { expect, test } from './support/test';

const SHOPS = [
  'shop,visits,spend,region',
  ...Array.from({ length: 60 }, (_, i) => {
    const spend = i === 7 ? '' : 100 * (i % 3) + (i % 7);
    return `Shop ${i},${40 * (i % 3) + (i % 5)},${spend},${i % 2 ? 'north' : 'south'}`;
  }),
].join('\n');

async function violations(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test('axe finds nothing on the first screen, unfolded or with an error', async ({
      app,
      page,
    }) => {
      await app.open('step=end&k=many');
      await app.plot();
      for (const summary of await page.locator('summary').all()) await summary.click();
      await button(page, 'Gap as a table').click();
      await app.openTab('Steps');
      await expect(page.getByRole('alert')).toBeVisible();
      expect(await violations(page)).toEqual([]);
    });

    test('axe finds nothing around a file, its dialogs or the menus', async ({ app, page }) => {
      await app.open('data=file&step=end');
      expect(await violations(page)).toEqual([]);
      await app.openFile('shops.csv', SHOPS);
      await app.plot();
      expect(await violations(page)).toEqual([]);
      for (const name of ['All columns', 'Import options', 'Saved work', 'Learn', 'Export']) {
        await button(page, name).click();
        await page.getByRole('dialog').or(page.getByRole('menu')).first().waitFor();
        // A preview is dimmed until it has been read.
        await expect.poll(() => violations(page), name).toEqual([]);
        await page.keyboard.press('Escape');
        await expect(button(page, name), name).toBeFocused();
      }
    });

    test('an embedded plot has only the plot and playback', async ({ app, page }) => {
      await app.open('d=3&embed=1&step=end');
      await app.plot('3d');
      await expect(button(page, 'Play')).toBeVisible();
      await expect(button(page, 'Export')).toHaveCount(0);
      await expect(page.getByRole('slider')).toHaveCount(1);
      expect(await violations(page)).toEqual([]);
    });
  });
}

test('k, the steps and an export are reached by keyboard alone', async ({ app, page }) => {
  const moveTo = async (target, key = 'Tab') => {
    for (let presses = 0; presses < 80; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`${key} never reached it`);
  };
  await app.open('step=end');
  await moveTo(page.getByRole('slider', { name: 'k', exact: true }));
  await page.keyboard.press('ArrowLeft');
  await app.settled();
  await moveTo(page.getByRole('slider', { name: 'Step' }));
  await page.keyboard.press('Home');
  await expect(page.getByRole('status').filter({ hasText: 'Centre 0 is' })).toBeVisible();
  await moveTo(button(page, 'Export'));
  await page.keyboard.press('Enter');
  await moveTo(page.getByRole('menuitem', { name: 'Report (JSON)' }), 'ArrowDown');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.keyboard.press('Enter'),
  ]);
  const text = (await (await download.createReadStream()).toArray()).join('');
  expect(JSON.parse(text).result.k).toBe(4);
});

test('with reduced motion, the first visit shows the result and does not play', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('sweep=off');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(app.sentence).toContainText('Stopped', { timeout: 1000 });
});

test('Chinese covers the steps, the verdict and errors, and switching keeps the result', async ({
  app,
  page,
}) => {
  await app.open('lang=zh&step=end&k=many');
  await expect(page.locator('html')).toHaveAttribute('lang', /^zh/);
  await expect(app.sentence).toContainText('已停止');
  await expect(page.locator('.verdict')).toContainText('5 个簇');
  await expect(page.getByRole('alert')).toContainText('链接');
  await button(page, 'English').click();
  await expect(page.locator('.verdict')).toContainText('5 clusters');
  await expect(page.getByRole('alert')).toContainText('link');
});

test('a copied link reproduces the step, and says when it holds no data', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('init=box&seed=3&sweep=off&step=6');
  await button(page, 'Step forward').click();
  const sentence = await app.sentence.innerText();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const other = await context.newPage();
  await other.goto(link);
  await expect(other.getByRole('slider', { name: 'Step' })).toHaveValue('7');
  await expect(other.locator('.sentence')).toHaveText(sentence);
  await other.close();

  await app.openFile('shops.csv', SHOPS);
  await button(page, 'Copy link').click();
  await expect(page.getByText('your data is not in the link')).toBeVisible();
});

const overflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
  });

for (const [width, height] of [
  [1366, 768],
  [1920, 1080],
]) {
  test(`the screen fills ${width} by ${height} without scrolling`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    await app.open('step=end');
    const plot = (await (await app.plot()).boundingBox())!;
    expect(await overflow(page)).toEqual({ across: 0, down: 0 });
    expect(plot.width).toBeGreaterThan(0.55 * width);
    expect(plot.height).toBeGreaterThan(0.6 * height);
    await expect(page.getByText('1-SE rule')).toBeInViewport();
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('taps place centres, step and open every tab, with no sideways scroll', async ({
    app,
    page,
  }) => {
    await app.open('init=manual&refine=off');
    const plot = await app.plot();
    await plot.tap({ position: { x: 120, y: 80 } });
    await app.settled();
    await plot.tap({ position: { x: 300, y: 200 } });
    await app.settled();
    await button(page, 'Step forward').tap();
    await expect(app.sentence).toContainText('All 600 points');
    await expect.poll(() => colorsDrawn(plot, 3)).toBe(2);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.tap();
      await expect(page.getByRole('tabpanel')).not.toBeEmpty();
      expect((await overflow(page)).across, await tab.innerText()).toBe(0);
    }
  });
});
