import { colorsDrawn } from './support/pixels';
import { expectAccessible } from './support/tables';
import { expect, test } from './support/test';

const DONE = 'sweep=off&step=end';
const TREE = '[data-chart="tree"]';
const DRAWN = `${TREE} [data-ready="true"]`;

for (const algo of ['hierarchical', 'bisecting']) {
  test(`${algo}: the dendrogram's cut and k are one thing`, async ({ app, page }) => {
    await app.open(`algo=${algo}&centers=3&std=0.5&dataSeed=42&${DONE}`);
    const cut = page.getByRole('slider', { name: 'Cut of the dendrogram' });
    await app.setK(5);
    await expect(cut).toHaveAttribute('aria-valuenow', '5');
    await cut.press('ArrowDown');
    await expect(page.getByLabel('Number of clusters')).toHaveValue('4');

    const { x, y, width, height } = (await page.locator(DRAWN).boundingBox())!;
    await page.mouse.move(x + width / 2, y + 0.8 * height);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + 0.25 * height, { steps: 4 });
    await page.mouse.up();
    await app.settled();
    expect((await app.report()).result.sizes.toSorted()).toEqual([200, 400]);
    await expectAccessible(page, TREE);

    await page
      .locator(`${DRAWN} .textpoint`)
      .getByText('1', { exact: true })
      .click({ force: true });
    await expect(page.locator('.selection-count')).toContainText(/[24]00/);
  });
}

test('HDBSCAN chooses k, takes a set k from its tree, and can give noise away', async ({
  app,
  page,
}) => {
  await app.open(`data=noisy&algo=hdbscan&${DONE}`);
  const k = page.getByLabel('Number of clusters');
  await expect(k).toHaveValue('5');
  await expect(page.locator(`${DRAWN} .textpoint`)).toHaveCount(5);
  await app.setK(3);
  expect((await app.report()).result.k).toBe(3);
  await page.getByRole('button', { name: 'Let the method choose k' }).click();
  await expect(k).toHaveValue('5');
  expect((await app.report()).result.labels).toContain(-1);

  await page.getByLabel('Noise', { exact: true }).selectOption('nearest');
  await app.settled();
  expect((await app.report()).result.labels).not.toContain(-1);
  expect(await colorsDrawn(await app.plot(), 6)).toBe(5);
});
