import { execSync } from 'node:child_process';
import { expect, test as base, type Page } from '@playwright/test';
import sirv from 'sirv';
import { App } from './support/app';
import { startHost } from './support/host';
import { nameFirstCluster, SHOPS } from './support/shops';
import { tour } from './support/tour';

const PATH = '/tools/clusterlens/';

/** A static host that can be given another build, or be taken away. Nothing enters the HTTP cache. */
async function startSite() {
  let serve = sirv('dist', { dev: true });
  const host = await startHost((request, response) => {
    if (!request.url!.startsWith(PATH)) return void response.end('Another site');
    request.url = request.url!.slice(PATH.length - 1);
    serve(request, response);
  });
  const deploy = (folder: string) => (serve = sirv(folder, { dev: true }));
  return { ...host, address: host.origin + PATH, deploy };
}

const test = base.extend<{ site: Awaited<ReturnType<typeof startSite>> }>({
  serviceWorkers: 'allow',
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads fixtures' needs from this pattern.
  site: async ({}, provide) => {
    const site = await startSite();
    await provide(site);
    site.stop();
  },
});

const isKept = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

test('after one visit, everything works without the server', async ({ page, site }) => {
  await page.addInitScript(() => {
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = (...given) => {
      Object.assign(window, {
        drawnFirst: document.querySelector('[data-plot][data-ready]') !== null,
      });
      return register(...given);
    };
  });
  await page.goto(`${site.address}?sweep=off&step=end`);
  await isKept(page);
  expect(await page.evaluate('drawnFirst')).toBe(true);
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data!).start_url]).toEqual([[], './']);

  site.stop();
  await tour(new App(page), site.address);
  await page.goto(`${site.address}?lang=zh&sweep=off`);
  await expect(page.getByRole('button', { name: '已保存的工作' })).toBeVisible();
});

test('an update waits for open tabs, and keeps their work', async ({ page, context, site }) => {
  const next = test.info().outputPath('next');
  // Every script moves, so the host has nothing left of the first build.
  execSync(`npx vite build --outDir "${next}" --assetsDir next --logLevel error`);
  const app = new App(page);
  await page.goto(`${site.address}?data=file&k=2&sweep=off&step=end`);
  await app.openFile('shops.csv', SHOPS);
  await nameFirstCluster(app, 'Regulars');
  await isKept(page);

  let loads = 0;
  page.on('load', () => loads++);
  site.deploy(next);
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  const isWaiting = async () => (await navigator.serviceWorker.getRegistration())!.waiting !== null;
  await expect.poll(() => page.evaluate(isWaiting)).toBe(true);
  await page.getByRole('radio', { name: '3D' }).check();
  await app.plot('3d');
  expect((await app.report()).result.names).toContain('Regulars');
  expect(loads).toBe(0);

  await page.close();
  const later = new App(await context.newPage());
  await expect(async () => {
    await later.page.goto(site.origin);
    await later.page.goto(`${site.address}?data=file`);
    expect(await later.page.locator('script[src]').getAttribute('src')).toContain('next/');
  }).toPass({ timeout: 30_000 });
  await later.page.getByRole('button', { name: 'Resume “shops.csv”' }).click();
  await expect(later.page.getByRole('list', { name: 'Legend' })).toContainText('Regulars');
});
