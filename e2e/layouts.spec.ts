import { colorsDrawn } from './support/pixels';
import { expect, test } from './support/test';

test('UMAP draws a result in 2D and 3D, with no axis numbers', async ({ app, page }) => {
  await app.open('n=400&d=12&centers=4&sweep=off&step=end');
  await page.getByRole('button', { name: 'What makes each axis' }).click();
  await expect(page.getByRole('dialog').getByRole('table')).toHaveCount(2);
  await page.keyboard.press('Escape');

  await page.getByLabel('Axes').selectOption('umap');
  await app.settled();
  const plot = await app.plot();
  await expect(plot).toContainText('UMAP 1');
  await expect(plot.locator('.xtick')).toHaveCount(0);
  await expect(page.getByText('Its distances are not the data’s.')).toBeVisible();
  await expect.poll(() => colorsDrawn(plot, 4)).toBe(4);

  await page.getByText('3D', { exact: true }).click();
  await app.settled();
  await expect.poll(async () => colorsDrawn(await app.plot('3d'), 4)).toBe(4);
  expect((await app.report()).layout.coordinates[0]).toHaveLength(3);
});

test('places open as a map, and a series as lines', async ({ app, page }) => {
  await app.open('data=file&k=2&sweep=off&step=end');
  const places = ['-17,178', '-18,179.5', '-17.5,-179', '-41,174', '-43,172', '-42,173'];
  await app.openFile('places.csv', ['lat,lon', ...places].join('\n'));
  await expect(page.getByLabel('Axes')).toHaveValue('map');
  await expect((await app.plot()).locator('.xtick').last()).toContainText('−1');

  const years = ['1,2,3', '2,3.5,4', '1.5,2,5', '9,7.5,6', '10,8,5.5', '11,9,7'];
  await app.openFile('years.csv', ['y2019,y2020,y2021', ...years].join('\n'));
  await expect(page.getByRole('img', { name: /as a line and a band/ })).toBeVisible();
  await expect((await app.plot()).locator('.xtick')).toHaveText(['y2019', 'y2020', 'y2021']);
  expect(String(await app.download('Plot (SVG)'))).toContain('y2020');
});
