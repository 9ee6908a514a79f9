import type { Locator } from '@playwright/test';
import { slotColor } from '../src/views/palette';
import { colorsDrawn } from './support/pixels';
import { expect, test } from './support/test';

const DONE = 'sweep=off&step=end';
const SEPARATE = 'n=300&centers=3&std=0.5&dataSeed=42&sweep=off';

/** Strokes in the overlay, which holds centres, trails, circles and candidate cuts. */
const strokes = (plot: Locator, kind = '') => plot.locator(`[data-layer="overlays"] path${kind}`);
const DASHED = '[stroke-dasharray]';

const METHODS = [
  { algo: 'kmeans', step: 1, sentence: /centre/i, stroke: '' },
  { algo: 'bisecting', step: 3, sentence: /Of 2 trial splits/, stroke: DASHED },
  { algo: 'canopy', step: 0, sentence: /Canopy 0 holds 100 rows within T1/, stroke: DASHED },
  { algo: 'meanshift', step: 1, sentence: /each window moves to the mean/, stroke: '' },
  { algo: 'dbscan', step: 1, sentence: /core point opens cluster 0/, stroke: '' },
];

for (const { algo, step, sentence, stroke } of METHODS) {
  for (const view of ['2d', '3d'] as const) {
    test(`${algo} plays with its overlay and sentences in ${view}`, async ({ app, page }) => {
      await app.open(`${SEPARATE}&algo=${algo}&d=${view[0]}&step=${step}`);
      const plot = await app.plot(view);
      await expect(app.sentence).toHaveText(sentence);
      const inColor = `${stroke}:is([stroke="${slotColor(0, 'light')}"], [fill="${slotColor(0, 'light')}"], [stroke="${slotColor(1, 'light')}"])`;
      await expect(strokes(plot, inColor).first()).toBeAttached();
      // Mean shift's windows wear the colours of their modes from the start.
      if (algo !== 'meanshift') expect(await colorsDrawn(plot, 3)).toBeLessThan(3);

      await page.getByLabel('Speed').selectOption('8');
      await page.getByRole('button', { name: 'Play', exact: true }).click();
      await expect(app.sentence).toContainText('Stopped');
      await expect.poll(() => colorsDrawn(plot, 3)).toBe(3);
      await expect(page.getByRole('list', { name: 'Legend' })).toContainText(
        /Cluster 0.*Cluster 1.*Cluster 2/,
      );
    });
  }
}

for (const [data, algo, k] of [
  ['moons', 'dbscan', 2],
  ['rings', 'dbscan', 2],
  ['links', 'dbscan', 2],
  ['blobs', 'meanshift', 5],
] as const) {
  test(`${algo} finds ${data} with its defaults`, async ({ app }) => {
    await app.open(`data=${data}&algo=${algo}&${DONE}`);
    const { result, evaluation } = await app.report();
    expect(result.k).toBe(k);
    expect(evaluation.ari).toBeGreaterThan(0.95);
  });
}

test('a mixture shows its steps, ellipses, BIC and probabilities', async ({ app, page }) => {
  await app.open('data=stretched&kMax=6&refs=0&step=end');
  await page.getByLabel('Algorithm').selectOption({ label: 'Gaussian mixture' });
  await app.settled();
  expect(app.address.get('tol')).toBe('0.001');
  await expect(page.getByRole('img', { name: 'BIC of the mixture. Minimum: 3' })).toBeVisible();
  const { result, evaluation } = await app.report();
  expect(result).toMatchObject({ algo: 'mixture', k: 3, logLikelihood: expect.any(Number) });
  expect(evaluation.ari).toBeGreaterThan(0.98);

  await app.open(
    'n=200&centers=2&std=2.5&dataSeed=8&algo=mixture&covariance=diag&sweep=off&step=2',
  );
  await expect(app.sentence).toContainText('M step 1');
  const rims = strokes(await app.plot(), `[stroke="${slotColor(0, 'light')}"]`);
  await expect(rims.first()).toHaveAttribute('d', /^[^N]{50,}$/);
  const rows = await app.openTab('Rows');
  await rows.getByRole('button', { name: 'Most doubtful' }).click();
  await expect(rows.getByRole('columnheader', { name: 'Probability' })).toBeVisible();
  await expect(
    rows
      .getByRole('row')
      .nth(1)
      .getByRole('gridcell', { name: /^0\.5\d+$/ }),
  ).toBeVisible();
  expect(String(await app.download('Rows with clusters (CSV)')).split('\n')[0]).toMatch(
    /probability/i,
  );
});

test('Canopy gives K-means its k and its start', async ({ app, page }) => {
  // The three pairs are further apart than T1, and each lies within T2.
  await app.open(`data=drawn&points=0,0;1,0;6,0;7,0;0,8;1,8&k=5&init=canopy&t1=3&t2=2&${DONE}`);
  await expect(page.getByRole('list', { name: 'Notices' })).toContainText('Canopy chose k = 3');
  const { result } = await app.report();
  expect(result.centers.map(String).sort()).toEqual(['0.5,0', '0.5,8', '6.5,0']);

  await page.getByLabel('T2 (tight)').fill('4');
  await expect(page.getByRole('alert')).toContainText('T2 (4) must be smaller than T1 (3)');
});

test('the forms that a method draws have a key', async ({ app, page }) => {
  const key = page.getByRole('list', { name: 'Forms on the plot' }).getByRole('listitem');
  await app.open(`${SEPARATE}&algo=dbscan`);
  await expect(key).toHaveText(['core', 'border', 'frontier']);
  await app.open(`${SEPARATE}&algo=canopy`);
  await expect(key).toHaveText(['T1', 'T2']);
});

test('Manhattan centres are medians', async ({ app }) => {
  await app.open(`data=drawn&points=0,0;1,5;9,1&k=1&metric=manhattan&${DONE}`);
  expect((await app.report()).result.centers).toEqual([[1, 1]]);
});

test('cosine distance groups by direction, and Euclidean by place', async ({ app, page }) => {
  await app.open(`data=drawn&points=1,0.1;0.1,1;9,7;7,9&k=2&${DONE}`);
  const withFirst = async () => {
    const { labels } = (await app.report()).result;
    return labels.map((label) => label === labels[0]);
  };
  expect(await withFirst()).toEqual([true, true, false, false]);
  await page.getByText('Advanced', { exact: true }).click();
  await page.getByLabel('Distance', { exact: true }).selectOption('cosine');
  await app.settled();
  const [, second, third] = await withFirst();
  expect([second, third]).toEqual([false, true]);
});

test('a result that is all noise says so, and its suggestion finds the clusters', async ({
  app,
  page,
}) => {
  await app.open(`data=moons&algo=dbscan&eps=0.001&${DONE}`);
  await expect(page.getByRole('list', { name: 'Notices' })).toContainText('Every row is noise');
  await page.getByRole('button', { name: 'Try it' }).click();
  await expect(app.sentence).toContainText('2 clusters');

  await page.getByLabel('Radius (eps)').fill('0');
  await expect(page.getByRole('alert')).toContainText('a number above 0');
});

test('the brush draws points that are clustered and survive in the link', async ({ app, page }) => {
  await app.open(`data=drawn&k=2&${DONE}`);
  const plot = await app.plot();
  for (const x of [220, 560]) {
    await plot.dragTo(plot, { sourcePosition: { x, y: 180 }, targetPosition: { x, y: 300 } });
    await app.settled();
  }
  await expect.poll(() => colorsDrawn(plot, 2)).toBe(2);
  const { result, link } = await app.report();
  const changes = result.labels.filter((label, row) => row > 0 && label !== result.labels[row - 1]);
  expect(changes).toHaveLength(1);

  await page.goto('about:blank');
  await page.goto(`./${link}`);
  await app.settled();
  expect((await app.report()).result).toMatchObject({
    labels: result.labels,
    centers: result.centers,
  });
});
