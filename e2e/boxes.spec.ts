import type { Locator } from '@playwright/test';
import { expect, test } from './support/test';

/** Replaces a box's text key by key, slowly enough for each key's work to finish. */
async function retype(box: Locator, text: string) {
  await box.click();
  await box.press('Control+a');
  await box.pressSequentially(text, { delay: 120 });
}

test('starting centres can be typed key by key', async ({ app, page }) => {
  await app.open('data=five&init=manual&scale=none&refine=off&sweep=off');
  const box = page.getByRole('textbox', { name: 'Starting centres' });
  await retype(box, '0,2; 5,5');
  await expect(box).toHaveValue('0,2; 5,5');
  await expect(page.getByRole('alert')).toHaveCount(0);
  const { link, result } = await app.report();
  expect([link, result.k]).toEqual([expect.stringContaining('start=0,2;5,5'), 2]);
});

test('a refused threshold is applied once the other allows it', async ({ app, page }) => {
  await app.open('algo=canopy&t1=3&t2=2&n=100&sweep=off');
  await retype(page.getByLabel('T2'), '6');
  await expect(page.getByLabel('T2')).toHaveAccessibleDescription(/Not applied.*smaller than T1/);
  await retype(page.getByLabel('T1'), '9');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect((await app.report()).link).toContain('t1=9&t2=6');
});

test('300 for k leaves the earlier k, and a number typed is one step to undo', async ({
  app,
  page,
}) => {
  await app.open('n=100&sweep=off&step=end');
  const box = page.getByLabel('Number of clusters');
  await retype(box, '12');
  await retype(box, '300');
  expect((await app.report()).result.k).toBe(12);
  await expect(box).toHaveValue('300');
  await expect(box).toHaveAccessibleDescription(/Not applied.*1 to 256/);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(box).toHaveValue('5');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a value that the work refuses stays in its box, marked', async ({ app, page }) => {
  await app.open('n=50&d=40&sweep=off&step=end');
  const box = page.getByRole('spinbutton', { name: 'Rows', exact: true });
  // Key by key, the values on the way would be a table of millions of cells.
  await box.fill('2000000');
  await expect(box).toHaveAccessibleDescription(/Not applied/);
  await expect(box).toHaveValue('2000000');
  expect((await app.report()).data.rows).toBe(50);
});

test('a drag of a slider is one step to undo, and so is each click of the brush', async ({
  app,
  page,
}) => {
  const undo = page.getByRole('button', { name: 'Undo' });
  await app.open('data=drawn&k=2&sweep=off');
  const plot = await app.plot();
  for (let dab = 0; dab < 6; dab++) await plot.click({ position: { x: 150 + 50 * dab, y: 150 } });
  const slider = page.getByRole('slider', { name: 'k', exact: true });
  const { x, y, width, height } = (await slider.boundingBox())!;
  await page.mouse.move(x + 0.2 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, y + height / 2, { steps: 5 });
  await page.mouse.up();
  const drawn = (await app.report()).data.rows;
  await undo.click();
  await expect(slider).toHaveValue('2');
  await page.keyboard.press('Control+z');
  expect((await app.report()).data.rows).toBe((drawn / 6) * 5);
});
