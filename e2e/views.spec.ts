import type { Locator } from '@playwright/test';
import { colorsDrawn, patchesOf } from './support/pixels';
import { expect, test } from './support/test';

const SEPARATE = 'centers=3&std=0.5&dataSeed=42&sweep=off&step=end';

test('three features open in 3D, which plays the same timeline', async ({ app, page }) => {
  await app.open(`${SEPARATE}&d=3`);
  await expect(page.getByRole('radio', { name: '3D' })).toBeChecked();
  const plot = await app.plot('3d');
  await expect(plot).toContainText('x3');
  await expect.poll(() => colorsDrawn(plot, 3)).toBe(3);
  await page.getByRole('slider', { name: 'Step' }).fill('0');
  // The first centre has been chosen, and no point has joined it yet.
  await expect(plot.locator('[data-layer="overlays"] text')).toHaveCount(1);
  await expect.poll(() => colorsDrawn(plot, 3)).toBe(0);
});

test('the plot still draws after 50 switches and a lost WebGL context', async ({ app, page }) => {
  await app.open(SEPARATE);
  for (let i = 0; i < 25; i++) {
    await page.getByRole('radio', { name: '3D' }).check();
    await app.plot('3d');
    await page.getByRole('radio', { name: '2D' }).check();
    await app.plot('2d');
  }
  expect(await colorsDrawn(await app.plot('2d'), 3)).toBe(3);

  await page.getByRole('radio', { name: '3D' }).check();
  const plot = await app.plot('3d');
  const lost = await plot.locator('canvas').evaluateAll((canvases: HTMLCanvasElement[]) =>
    canvases.some((canvas) => {
      const context = canvas.getContext('webgl2');
      context?.getExtension('WEBGL_lose_context')!.loseContext();
      return context?.isContextLost();
    }),
  );
  expect(lost).toBe(true);
  await expect.poll(() => colorsDrawn(plot, 3)).toBe(3);
});

test('without WebGL, 3D says so and 2D works', async ({ app, page }) => {
  await page.addInitScript(() => {
    const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    Reflect.set(HTMLCanvasElement.prototype, 'getContext', function (this: unknown, kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
    });
  });
  await app.open(`${SEPARATE}&d=3&n=20000`);
  await expect(page.getByRole('alert')).toContainText('WebGL');
  await page.getByRole('radio', { name: '2D' }).check();
  await expect.poll(async () => colorsDrawn(await app.plot(), 3)).toBe(3);
});

for (const rows of [600, 50_000]) {
  test(`hovering shows the row, with ${rows} rows`, async ({ app }) => {
    await app.open(`${SEPARATE}&n=${rows}`);
    const plot = await app.plot();
    await expect.poll(() => colorsDrawn(plot, 3)).toBe(3);
    const [, { x, y }] = await patchesOf(plot, 3);
    await plot.hover({ position: { x: x + 14, y } });
    await expect(plot).toContainText(/Row [\d,]+ · Cluster 1/);
  });
}

test('wide data shows principal components with their variance, or chosen columns', async ({
  app,
  page,
}) => {
  await app.open(`${SEPARATE}&d=5`);
  const plot = await app.plot();
  await expect(plot).toContainText(/PC1 \([\d.]+%\)/);
  await page.getByLabel('Axes').selectOption('columns');
  await page.getByLabel('y axis').selectOption('x5');
  await expect(plot).toContainText('x5');
  expect((await app.report()).result.centers[0]).toHaveLength(5);
});

for (const [name, place] of [
  ['far from the origin', (value: number) => value + 1e9],
  ['tiny', (value: number) => value * 1e-9],
] as const) {
  test(`points that are ${name} cluster and draw apart`, async ({ app }) => {
    const rows = Array.from({ length: 90 }, (_, i) =>
      [(i % 3) * 10 + Math.sin(i), (i % 3 === 1 ? 12 : 0) + Math.cos(i * 2.3)].map(place),
    );
    await app.open('data=file&k=3&scale=none&sweep=off&step=end');
    await app.openFile('extreme.csv', `x,y\n${rows.join('\n')}`);
    const { labels } = (await app.report()).result;
    expect(labels).toEqual(rows.map((_, i) => labels[i % 3]));
    const plot = await app.plot();
    await expect.poll(() => colorsDrawn(plot, 3)).toBe(3);
  });
}

test('one column is drawn as a strip, and a hostile name stays text', async ({ app, page }) => {
  const name = '<a href=x>%{y}</a>';
  await app.open('data=file&k=2&sweep=off&step=end');
  await app.openFile(
    'one.csv',
    `${name}\n${Array.from({ length: 80 }, (_, i) => (i % 2) * 9 + Math.sin(i)).join('\n')}`,
  );
  const plot = await app.plot();
  await expect.poll(() => colorsDrawn(plot, 2)).toBe(2);
  await expect(plot).toContainText(name);
  await expect(page.locator('main a')).toHaveCount(0);
});

/** How far apart the first two clusters are drawn, and how far the first is from its centre's badge. */
async function measure(plot: Locator) {
  const [first, second] = await patchesOf(plot, 2);
  const box = (await plot.boundingBox())!;
  const badges = await plot.locator('[data-layer="overlays"] text').all();
  const places = await Promise.all(badges.map(async (badge) => (await badge.boundingBox())!));
  const gaps = places.map(({ x, y, width, height }) =>
    Math.hypot(x + width / 2 - box.x - first.x, y + height / 2 - box.y - first.y),
  );
  const apart = Math.hypot(first.x - second.x, first.y - second.y);
  return { ...first, apart, offCenter: Math.min(...gaps) };
}

for (const rows of [600, 50_000]) {
  test(`points and centres move together by wheel, drag and pinch, with ${rows} rows`, async ({
    app,
    page,
  }) => {
    await app.open(`${SEPARATE}&n=${rows}`);
    const plot = await app.plot();
    const box = (await plot.boundingBox())!;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const home = await measure(plot);
    const expectView = (zoom: number, left?: number) =>
      expect(async () => {
        const now = await measure(plot);
        expect(now.apart / home.apart).toBeCloseTo(zoom, 1);
        expect(now.offCenter).toBeLessThan(4);
        if (left) expect(now.x).toBeCloseTo(left, -1);
      }).toPass({ timeout: 20_000 });

    await page.mouse.move(x, y);
    await page.mouse.wheel(0, 100);
    await expectView(1 / Math.exp(0.1));
    await plot.press('0');
    await page.mouse.down();
    await page.mouse.move(x + 40, y, { steps: 3 });
    await expectView(1, home.x + 40);
    await page.mouse.up();

    const session = await page.context().newCDPSession(page);
    for (const [type, ...offsets] of [
      ['touchStart', -80],
      ['touchStart', -80, 80],
      ['touchMove', -60, 60],
      ['touchMove', -40, 40],
      ['touchEnd'],
    ] as const) {
      const touchPoints = offsets.map((offset, id) => ({ x: x + offset, y, id }));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await expectView(0.5);
    await page.mouse.dblclick(x, y);
    await expectView(1, home.x);
  });
}

test('far rows lie outside the frame until they are asked for', async ({ app, page }) => {
  const rows = Array.from({ length: 200 }, (_, i) => [
    (i % 2) * 10 + Math.sin(i),
    Math.cos(i * 2.3),
  ]);
  await app.open('data=file&k=3&scale=none&sweep=off&step=end');
  await app.openFile('far.csv', `x,y\n${rows.join('\n')}\n5000.5,0.5`);
  const plot = await app.plot();
  const lastTick = async () => Number(await plot.locator('.xtick text').last().textContent());
  await expect.poll(lastTick).toBeLessThan(15);
  expect(String(await app.download('Plot (SVG)'))).toContain('1 far row lies outside');
  await page.getByRole('button', { name: '1 far row lies outside' }).press('Enter');
  await expect.poll(lastTick).toBeGreaterThan(4000);
  await page.getByRole('button', { name: 'Zoom to the main body' }).click();
  await expect.poll(lastTick).toBeLessThan(15);
});
