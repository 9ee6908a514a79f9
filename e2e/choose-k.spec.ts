import { expect, test } from './support/test';

const BLOBS = 'n=300&d=3&centers=6&std=0.6&dataSeed=121&reference=box&refs=100&kMax=10&view=2d';

function largestDifference(found: number[], expected: number[]) {
  return Math.max(...expected.map((value, i) => Math.abs(found[i] - value)));
}

test('the gap curve equals a published one for plain Lloyd', async ({ app }) => {
  await app.open(`${BLOBS}&init=first&refine=off&dispersion=distance`);
  const { gap } = (await app.report()).chooseK;
  const published = [-0.051, -0.017, 0.303, 0.783, 1.567, 1.707, 1.673, 1.636, 1.625];
  expect(largestDifference(gap, published)).toBeLessThan(0.01);
  expect(gap.indexOf(Math.max(...gap)) + 1).toBe(6);
  expect(gap[9]).toBeGreaterThan(1.4);
});

test('the gap curve equals R’s clusGap with good fits', async ({ app }) => {
  await app.open(BLOBS);
  const { gap } = (await app.report()).chooseK;
  expect(largestDifference(gap.slice(4), [3.0, 3.31, 3.24])).toBeLessThan(0.03);
});

test('clicking a curve sets k, and marks the page busy in the same tick', async ({ app, page }) => {
  await app.open('step=end');
  const chart = page.locator('[data-chart="gap"] [data-ready="true"]');
  const busy = await chart
    .locator('.scatterlayer .point')
    .nth(7)
    .evaluate((point) => {
      const { x, y } = point.getBoundingClientRect();
      point.dispatchEvent(new MouseEvent('click', { bubbles: true, clientX: x, clientY: y }));
      return document.querySelector('main')!.ariaBusy;
    });
  expect(busy).toBe('true');
  await expect(page.getByRole('slider', { name: 'k', exact: true })).toHaveValue('8');
  expect((await app.report()).result.k).toBe(8);
});

test('a file’s k follows the recommendation until it is set', async ({ app, page }) => {
  const rows = Array.from({ length: 240 }, (_, i) => [
    (i % 2) * 20 + Math.sin(i * 12.9) + Math.sin(i * 3.7),
    (i % 4 > 1 ? 20 : 0) + Math.sin(i * 78.2) + Math.sin(i * 5.3),
  ]);
  await app.open('data=file');
  await app.openFile('corners.csv', `x,y\n${rows.join('\n')}`);
  await expect(page.getByRole('group', { name: 'Verdict' })).toContainText('4 clusters');
  expect(app.address.get('k')).toBe('4');
  await app.setK(7);
  await page.getByLabel('Scaling').selectOption('minmax');
  expect((await app.report()).result.k).toBe(7);
  await page.getByRole('button', { name: 'Use k = 4' }).click();
  expect((await app.report()).result.sizes).toEqual([60, 60, 60, 60]);
});

test('a file’s method follows the verdict, through a change of k and a reload, until one is picked', async ({
  app,
  page,
}) => {
  const rings = Array.from({ length: 400 }, (_, i) => {
    const radius = (i % 2 ? 9 : 3) + 0.3 * Math.sin(i * 78.2);
    return [radius * Math.cos(i), radius * Math.sin(i)];
  });
  await app.open('step=end');
  await app.openFile('rings.csv', `x,y\n${rings.join('\n')}`);
  expect((await app.report()).result).toMatchObject({ algo: 'hdbscan', sizes: [200, 200] });
  expect([app.address.get('algo'), app.address.get('k')]).toEqual(['hdbscan', '2']);
  await app.setK(3);
  await page.reload();
  await app.settled();
  expect((await app.report()).result).toMatchObject({ algo: 'hdbscan', k: 3 });
  await expect(page.getByText('Chosen by the verdict')).toBeVisible();

  await page.getByLabel('Algorithm').selectOption('kmeans');
  await page.getByLabel('Scaling').selectOption('minmax');
  expect((await app.report()).result.algo).toBe('kmeans');
  await page.getByRole('button', { name: 'Follow the verdict' }).click();
  expect((await app.report()).result).toMatchObject({ algo: 'hdbscan', k: 2 });
});

test('noise has no structure, and moons are offered HDBSCAN', async ({ app, page }) => {
  await app.open('data=uniform');
  await expect(page.getByRole('group', { name: 'Verdict' })).toContainText('No cluster structure');
  const { chooseK, result } = await app.report();
  expect(chooseK.recommended).toBe(1);
  expect(result.k).toBeGreaterThan(1);
  await page.getByRole('button', { name: 'Divide into 7' }).click();
  expect((await app.report()).result.k).toBe(7);

  await app.open('data=moons');
  await page.getByRole('button', { name: 'Use HDBSCAN, k = 2' }).click();
  expect((await app.report()).evaluation.ari).toBeGreaterThan(0.95);
});

test('a large table is swept on a sample whose size is shown', async ({ app, page }) => {
  await app.open('n=50000&kMax=6&refs=3');
  const { sampleSize } = (await app.report()).chooseK;
  expect(sampleSize).toBeLessThan(50_000);
  await expect(page.locator('[data-chart="sse"]')).toContainText(
    `sample of ${sampleSize.toLocaleString('en')} rows`,
  );
});
