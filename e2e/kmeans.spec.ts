import { colorsDrawn, patchesOf } from './support/pixels';
import { expect, test } from './support/test';

const FIVE_POINTS = 'x,y\n0,2\n0,0\n1,0\n5,0\n5,2\n';
const TEXTBOOK = 'data=file&k=2&scale=none&init=first&sweep=off';

test('the first visit plays an example to its end', async ({ app, page }) => {
  await app.open();
  await page.getByLabel('Speed').selectOption('8');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  const slider = page.getByRole('slider', { name: 'Step' });
  await expect(slider).toHaveValue((await slider.getAttribute('max'))!);
  await expect.poll(async () => colorsDrawn(await app.plot(), 5)).toBe(5);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
});

test('plain Lloyd stops in the textbook’s local optimum, and refinement escapes it', async ({
  app,
  page,
}) => {
  await app.open(`${TEXTBOOK}&refine=off`);
  await app.openFile('five.csv', FIVE_POINTS);
  const { result } = await app.report();
  expect(result.labels).toEqual([0, 1, 1, 1, 0]);
  expect(result.centers.flat()).toEqual([2.5, 2, 2, 0].map((value) => expect.closeTo(value, 12)));
  expect(result.sse).toBeCloseTo(26.5, 12);

  await page.getByLabel('Refine by split and merge').check();
  expect((await app.report()).result.sse).toBeCloseTo(16 / 3, 12);
});

test('the timeline steps by button, slider and keyboard, and tells each step', async ({
  app,
  page,
}) => {
  await app.open('init=first&refine=off&sweep=off&step=0');
  const slider = page.getByRole('slider', { name: 'Step' });
  const plot = await app.plot();
  expect(await colorsDrawn(plot, 5)).toBe(0);
  const first = await app.sentence.innerText();

  await page.getByRole('button', { name: 'Step forward' }).click();
  await expect(slider).toHaveValue('1');
  await expect(app.sentence).not.toHaveText(first);
  await page.keyboard.press('ArrowRight');
  await expect(slider).toHaveValue('2');
  await page.getByRole('button', { name: 'Step back' }).click();
  await expect.poll(() => app.address.get('step')).toBe('1');

  await page.keyboard.press('End');
  await expect.poll(() => colorsDrawn(plot, 5)).toBe(5);
  await slider.fill('0');
  await expect(app.sentence).toHaveText(first);
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('clusters that persist keep their colour as k changes, but not their number', async ({
  app,
}) => {
  await app.open('centers=4&std=0.4&dataSeed=3&sweep=off&step=end');
  const plot = await app.plot();
  await expect.poll(() => colorsDrawn(plot, 4)).toBe(4);
  const before = await patchesOf(plot, 4);
  await app.setK(5);
  await expect.poll(() => colorsDrawn(plot, 5)).toBe(5);
  const after = await patchesOf(plot, 4);
  before.forEach(({ x, y }, slot) =>
    expect(Math.hypot(after[slot].x - x, after[slot].y - y)).toBeLessThan(40),
  );

  const dragged = await app.report();
  await app.open(dragged.link.slice(1));
  expect((await app.report()).result.labels).toEqual(dragged.result.labels);
});

test('centres are placed by clicking, and dragging one restarts from there', async ({
  app,
  page,
}) => {
  await app.open('centers=3&refine=off&sweep=off&step=end');
  await page.getByLabel('Start', { exact: true }).selectOption('manual');
  const plot = await app.plot();
  const box = (await plot.boundingBox())!;
  await plot.click({ position: { x: 250, y: 150 } });
  await expect.poll(() => app.address.get('start')?.split(';').length).toBe(1);
  await plot.click({ position: { x: 550, y: 300 } });
  await expect.poll(() => app.address.get('start')?.split(';').length).toBe(2);
  const starts = () =>
    app.address
      .get('start')!
      .split(';')
      .map((center) => center.split(',').map(Number));
  const [left, right] = starts();
  expect(right[0] - left[0]).toBeCloseTo(2 * (left[1] - right[1]), 1);

  await page.mouse.move(box.x + 250, box.y + 150);
  await page.mouse.down();
  await page.mouse.move(box.x + 400, box.y + 150, { steps: 5 });
  await page.mouse.up();
  await expect.poll(() => starts()[0][0]).toBeCloseTo((left[0] + right[0]) / 2, 1);
  expect(starts()[1]).toEqual(right.map((value) => expect.closeTo(value, 3)));

  await app.setK(4);
  expect([app.address.get('init'), app.address.get('start')]).toEqual(['greedy', null]);
});

test('too few distinct rows give fewer clusters and a notice', async ({ app, page }) => {
  await app.open('data=file&k=5');
  await app.openFile('few.csv', `a,b\n${'0,0\n1,5\n7,2\n7,2\n'.repeat(10)}`);
  expect((await app.report()).result.k).toBe(3);
  await expect(page.getByRole('list', { name: 'Notices' })).toContainText('3 distinct');
});

test('a fit shared across the pool agrees with a recount', async ({ app }) => {
  const rows = Array.from({ length: 120_000 }, (_, i) => [
    Math.sin(i) * 9 + (i % 3) * 7,
    Math.cos(i * 1.7) * 5,
  ]);
  await app.open('data=file&k=9&scale=none&sweep=off&maxIter=7&refine=off&step=end');
  await app.openFile('large.csv', `x,y\n${rows.join('\n')}`);
  const { centers, labels, sse } = (await app.report()).result;
  const gaps = rows.map(([x, y]) => centers.map(([a, b]) => (x - a) ** 2 + (y - b) ** 2));
  expect(labels.filter((label, i) => label !== gaps[i].indexOf(Math.min(...gaps[i])))).toEqual([]);
  expect(sse / gaps.reduce((sum, row) => sum + Math.min(...row), 0)).toBeCloseTo(1, 9);
  await expect.poll(async () => colorsDrawn(await app.plot(), 9)).toBe(9);
});
