import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from './support/test';

const legend = (page: Page) => page.getByRole('list', { name: 'Legend' }).getByRole('listitem');
const pane = (page: Page) => page.getByRole('region', { name: 'Picture' });

/** Three upright stripes: two reds and a blue. */
async function stripes(page: Page, type: string, width: number, height: number) {
  const bytes = await page.evaluate(
    async (asked) => {
      const canvas = new OffscreenCanvas(asked.width, asked.height);
      const context = canvas.getContext('2d')!;
      ['#c80000', '#f00000', '#0000c8'].forEach((color, i) => {
        context.fillStyle = color;
        context.fillRect((i * asked.width) / 3, 0, asked.width / 3, asked.height);
      });
      const blob = await canvas.convertToBlob({ type: asked.type });
      return [...new Uint8Array(await blob.arrayBuffer())];
    },
    { type, width, height },
  );
  return Uint8Array.from(bytes);
}

/** The colours of the picture on screen, or of a saved one. */
const colorsOf = (page: Page, png?: Buffer) =>
  page.evaluate(
    async (bytes) => {
      const shown = document.querySelector<HTMLCanvasElement>('.picture-pane canvas')!;
      const image = await createImageBitmap(bytes ? new Blob([Uint8Array.from(bytes)]) : shown);
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      return [...new Set(pixels)].map((pixel) =>
        [0, 8, 16].map((bit) => (pixel >> bit) & 255).join(),
      );
    },
    png && [...png],
  );

test('a picture is repainted at each step and k, saved, and back after a reload', async ({
  app,
  page,
}) => {
  await app.open('data=file&sweep=off');
  await app.openFile('stripes.png', await stripes(page, 'image/png', 60, 20));
  await app.plot('3d');
  await expect(page.getByText('k = 3 is in force')).toBeVisible();
  await app.setK(2);
  await expect(page.getByText('is in force')).toBeHidden();
  const two = ['220,0,0', '0,0,200'];
  await expect.poll(() => colorsOf(page)).toEqual(two);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    pane(page).getByRole('button', { name: 'Save picture' }).click(),
  ]);
  expect(await colorsOf(page, await readFile(await saved.path()))).toEqual(two);

  await page.reload();
  await app.settled();
  await expect(pane(page)).toContainText('60 × 20 pixels in 2 colours');
  await page.getByRole('slider', { name: 'Step' }).fill('0');
  await expect.poll(() => colorsOf(page)).toEqual(['200,0,0', '240,0,0', '0,0,200']);
});

test('JPEG and WebP open too, and a large picture is scaled down', async ({ app, page }) => {
  await app.open('data=file&sweep=off&k=2&view=2d');
  await app.openFile('large.jpg', await stripes(page, 'image/jpeg', 2400, 600));
  await expect(page.getByText('scaled down to 2000 × 500')).toBeVisible();
  await app.openFile('small.webp', await stripes(page, 'image/webp', 30, 10));
  const { data, result } = await app.report();
  expect([data.rows, result.algo]).toEqual([300, 'kmeans']);
});

test('the legend and the sentence follow the step', async ({ app, page }) => {
  await app.open('data=five&k=2&init=first&refine=off&sweep=off&step=0');
  await expect(app.sentence).toContainText('Centre 0 starts on A');
  await expect(legend(page)).toHaveText(['Cluster 0 (0)']);
  await page.getByRole('slider', { name: 'Step' }).fill('2');
  await expect(legend(page)).toHaveText(['Cluster 0 (2)', 'Cluster 1 (3)']);
});

test('on a drawing, a click places a centre as prompted, and not a second on top', async ({
  app,
  page,
}) => {
  await app.open('data=drawn&points=1,1;2,2;9,8;10,9&init=manual&sweep=off');
  await expect(page.getByText('Click to place a centre')).toBeVisible();
  const plot = await app.plot();
  for (const [x, centers] of [
    [200, 1],
    [203, 1],
    [400, 2],
  ]) {
    await plot.click({ position: { x, y: 200 }, delay: 350 });
    await app.settled();
    await expect(legend(page)).toHaveCount(centers);
  }
  const { data, result } = await app.report();
  expect([data.rows, app.address.get('start')!.split(';').length, result.k]).toEqual([4, 2, 2]);

  await app.open('data=drawn&view=3d');
  await expect(page.getByText('Switch to 2D to draw')).toBeVisible();
});

test('the k slider keeps its scale while it is moved', async ({ app, page }) => {
  await app.open('k=30&sweep=off&step=end');
  await app.setK(25);
  await expect(page.getByRole('slider', { name: 'k', exact: true })).toHaveAttribute('max', '30');
});

test('a double click on a lesson’s button turns one page', async ({ app, page }) => {
  await app.open('lesson=picture');
  await page.getByRole('button', { name: 'The averages' }).click();
  await page.getByRole('button', { name: 'Next', exact: true }).dblclick();
  await expect(page.locator('.lesson-choices')).toContainText('It stays green');
  await expect(page.locator('.lesson')).not.toContainText('changed the settings');
});

test('a sample’s names follow the language, whichever the link uses', async ({ app, page }) => {
  await app.open(
    'data=penguins&column=Beak Length (mm)&column=体重 (g)&label=Island&sweep=off&lang=zh',
  );
  await expect(page.getByRole('combobox', { name: '标签' })).toHaveValue('岛屿');
  await expect(await app.plot()).toContainText('喙长 (mm)');
  await page.getByRole('button', { name: 'English' }).click();
  await expect(await app.plot()).toContainText('Body Mass (g)');

  await app.open('lesson=scaling&lang=zh');
  await expect(page.locator('.lesson-choices')).toContainText('喙长');
  await expect(await app.plot()).toContainText('喙长 (mm)');
  await expect(page.locator('.lesson .button.link')).toHaveCount(0);
});
