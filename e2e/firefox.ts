// The main flow in a stock Firefox, which Playwright cannot drive. Run by `npm run test:firefox`.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Locator } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { BUILT_COMMAND, startCommand } from './support/command';
import { colorsDrawn } from './support/pixels';
import { SHOPS } from './support/shops';

const folder = mkdtempSync(join(tmpdir(), 'clusterlens-'));
const command = await startCommand([...BUILT_COMMAND, '--port=0', '--no-open']);
const browser = await launch({
  browser: 'firefox',
  executablePath:
    process.env.FIREFOX_PATH ??
    execSync('command -v firefox-esr || command -v firefox', { encoding: 'utf8' }).trim(),
  // Firefox has no WebGL without a display.
  headless: !process.env.DISPLAY,
  defaultViewport: { width: 1366, height: 768 },
  extraPrefsFirefox: {
    'browser.download.folderList': 2,
    'browser.download.dir': folder,
    'browser.download.alwaysOpenPanel': false,
    'webgl.force-enabled': true,
  },
});
const page = await browser.newPage();
const errors: string[] = [];
page.on('pageerror', (error) => errors.push(String(error)));
page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

const soon = expect.configure({ timeout: 30_000 });
const settled = () => page.waitForSelector('main[aria-busy="false"]');
const textOf = (selector: string) => page.$eval(selector, (element) => element.textContent);

async function open(query: string) {
  await page.goto(`${command.address}?${query}`);
  await settled();
}

async function press(selector: string, name: string) {
  await page.waitForSelector(selector);
  for (const element of await page.$$(selector)) {
    const label = await element.evaluate((found) => found.ariaLabel ?? found.textContent);
    if (label.trim() === name) return element.click();
  }
  assert.fail(`No ${selector} is named "${name}"`);
}

async function download(item: string, extension: string) {
  const before = readdirSync(folder);
  await press('button', 'Export');
  await press('[role="menuitem"]', item);
  const saved = () => {
    const name = readdirSync(folder).find((it) => it.endsWith(extension) && !before.includes(it));
    return name ? readFileSync(join(folder, name)) : Buffer.alloc(0);
  };
  await soon.poll(() => saved().length).toBeGreaterThan(0);
  return saved();
}

const report = async () => JSON.parse(String(await download('Report (JSON)', '.json')));

async function expectColors(view: string, count: number) {
  const plot = await page.waitForSelector(`[data-plot="${view}"][data-ready="true"]`);
  const asLocator = {
    screenshot: async () => Buffer.from(await plot!.screenshot()),
    page: () => page,
  } as unknown as Locator;
  await soon.poll(() => colorsDrawn(asLocator, count)).toBe(count);
}

const BLOBS = 'centers=3&std=0.5&dataSeed=42&step=end';
const checks = {
  async 'blobs are clustered, drawn and stepped through'() {
    await open(BLOBS);
    await expectColors('2d', 3);
    const { result, chooseK, evaluation } = await report();
    expect([result.sizes, chooseK.recommended, evaluation.ari]).toEqual([[200, 200, 200], 3, 1]);
    const last = await textOf('.sentence');
    await press('button', 'Step back');
    await soon.poll(() => textOf('.sentence')).not.toBe(last);
  },
  async 'a large table is shared among the pool'() {
    await open(`${BLOBS}&n=450000&sweep=off`);
    await expectColors('2d', 3);
    expect((await report()).result.sizes).toEqual([150_000, 150_000, 150_000]);
  },
  async '3D draws, or says that it needs WebGL'() {
    await open(`${BLOBS}&d=3&sweep=off`);
    if (process.env.DISPLAY) await expectColors('3d', 3);
    else await soon.poll(() => textOf('main')).toContain('WebGL');
  },
  async 'every method finds the three blobs'() {
    for (const method of ['bisecting', 'canopy&t1=5&t2=4', 'meanshift', 'dbscan&eps=1']) {
      await open(`${BLOBS}&sweep=off&algo=${method}`);
      expect((await report()).evaluation.ari).toBe(1);
    }
  },
  async 'a file opens, survives a reload and is exported'() {
    await open('data=file');
    writeFileSync(join(folder, 'shops.txt'), SHOPS);
    await (await page.$('input[type="file"]'))!.uploadFile(join(folder, 'shops.txt'));
    await expectColors('2d', 2);
    await settled();
    for (const tab of await page.$$('[role="tab"]')) await tab.click();
    await page.reload();
    await settled();
    expect((await report()).result.sizes).toEqual([3, 3]);
    expect(String(await download('Rows with clusters (CSV)', '.csv'))).toContain('spend,cluster');
    expect(String(await download('Plot (PNG)', '.png'))).toContain('PNG');
    expect(String(await download('Animation (GIF)', '.gif'))).toMatch(/^GIF89a/);
    expect(String(await download('Report (HTML)', '.html'))).toContain('shops.txt');
  },
};

try {
  console.log(await browser.version());
  for (const [name, check] of Object.entries(checks)) {
    const attempt = async () => {
      errors.length = 0;
      await check();
      expect(errors).toEqual([]);
    };
    // Firefox's automation now and then stalls a worker that is starting. See docs/testing.md.
    await attempt().catch((error: Error) => {
      console.log(`Trying "${name}" again after: ${error.message}`);
      return attempt();
    });
    console.log(`✓ ${name}`);
  }
} finally {
  await browser.close();
  await command.stop();
  rmSync(folder, { recursive: true });
}
