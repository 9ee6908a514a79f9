import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { App } from './support/app';
import { BUILT_COMMAND, startCommand } from './support/command';
import { startHost } from './support/host';
import { nameFirstCluster, SHOPS } from './support/shops';

const test = base.extend<{ serve: (...args: string[]) => ReturnType<typeof startCommand> }>({
  serviceWorkers: 'allow',
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads fixtures' needs from this pattern.
  serve: async ({}, provide) => {
    const started: Awaited<ReturnType<typeof startCommand>>[] = [];
    await provide(async (...args) => {
      started.push(await startCommand([...BUILT_COMMAND, '--no-open', ...args]));
      return started.at(-1)!;
    });
    await Promise.all(started.map(({ stop }) => stop()));
  },
});

function saved(name: string, content = SHOPS) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

function runToEnd(...args: string[]) {
  const [node, script] = BUILT_COMMAND;
  return spawnSync(node, [script, '--no-open', ...args], { encoding: 'utf8', timeout: 30_000 });
}

test('the address loads the file, a reload keeps the work, and the next run shows its own', async ({
  page,
  serve,
}) => {
  const app = new App(page);
  const first = await serve(saved('门店 100% #1.csv'), '--port=0');
  await page.goto(first.address);
  await app.settled();
  expect((await app.report()).data).toMatchObject({ name: '门店 100% #1.csv', rows: 6 });
  await app.setK(3);
  await nameFirstCluster(app, 'Regulars');
  await expect.poll(() => page.evaluate('navigator.serviceWorker.controller !== null')).toBe(true);
  await page.reload();
  await app.settled();
  expect((await app.report()).result).toMatchObject({
    k: 3,
    names: expect.arrayContaining(['Regulars']),
  });
  await first.stop();

  const second = await serve(saved('more.csv', `${SHOPS}G,23,88\n`), '--port', first.port);
  await page.goto(second.address);
  await app.settled();
  expect((await app.report()).data).toMatchObject({ name: 'more.csv', rows: 7 });

  // No cache may answer for a command that has stopped.
  await second.stop();
  await page.goto(second.address);
  await expect(page.getByRole('alert')).toContainText('Run the clusterlens command again');
});

test('once it has stopped, another server on its port is not hidden', async ({ page, serve }) => {
  const { address, port, stop } = await serve('--port=0');
  await page.goto(`${address}?sweep=off&step=end`);
  await expect.poll(() => page.evaluate('navigator.serviceWorker.controller !== null')).toBe(true);
  await stop();
  const other = await startHost((request, response) => response.end(`Other ${request.url}`), +port);
  for (const path of ['/', '/index.html', '/licenses.txt']) {
    await page.goto(other.origin + path);
    await expect(page.locator('body')).toHaveText(`Other ${path}`);
  }
  other.stop();
});

test('it goes on serving while the app is rebuilt under it', async ({ page }) => {
  const copy = test.info().outputPath('package');
  for (const part of ['build', 'dist', 'package.json']) {
    cpSync(part, join(copy, part), { recursive: true });
  }
  const script = join(copy, 'build/clusterlens.js');
  const command = await startCommand([process.execPath, script, '--no-open', '--port=0']);
  try {
    rmSync(join(copy, 'dist'), { recursive: true });
    await page.goto(`${command.address}?sweep=off&step=end`);
    expect((await new App(page).report()).result.k).toBe(5);
  } finally {
    await command.stop();
  }
});

test('a workspace file opens with its names', async ({ page, serve }) => {
  const path = 'src/workspace/storage/fixtures/format-1.clusterlens';
  const { names } = JSON.parse(readFileSync(path, 'utf8').split('\n')[0]);
  await page.goto((await serve(path, '--port=0')).address);
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText(names[0].name);
});

test('it serves the app and that file, and only to its own address', async ({ page, serve }) => {
  saved('beside.csv');
  const { address, port } = await serve(saved('shops.csv'), '--port=0');
  const file = `/file?key=${new URL(address).searchParams.get('open')}`;
  async function status(path: string, headers = {}) {
    const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
    return response.resume().statusCode;
  }
  for (const path of ['/', '/licenses.txt', file]) expect(await status(path), path).toBe(200);
  for (const path of [
    '/file',
    '/file?key=guess',
    '/shops.csv',
    '/beside.csv',
    '/package.json',
    '/../package.json',
    '/%2e%2e/package.json',
    '/%',
  ]) {
    expect(await status(path), path).toBe(404);
  }
  expect(await status(file, { host: `site.test:${port}` })).toBe(403);

  const other = await startHost((_, response) => response.end('Another site'));
  await page.goto(other.origin);
  other.stop();
  const read = page.evaluate((url) => fetch(url).then(String), new URL(file, address).href);
  await expect(read).rejects.toThrow('Failed to fetch');
});

test('a second command without --port takes another port, and says so', async ({ serve }) => {
  const [first, second] = [await serve(), await serve()];
  expect(new URL(first.address).hostname).toBe('127.0.0.1');
  expect(second.port).not.toBe(first.port);
  expect(second.output).toContain('Port 24816 is in use');
});

test('it hands its address to the browser', async () => {
  test.skip(process.platform !== 'linux', 'Only xdg-open can be told which browser to use.');
  const log = test.info().outputPath('opened');
  const browser = test.info().outputPath('browser');
  mkdirSync(dirname(browser), { recursive: true });
  writeFileSync(browser, `#!/bin/sh\nprintf %s "$1" > "${log}"\n`, { mode: 0o755 });
  const env = { PATH: process.env.PATH, BROWSER: browser };
  const command = await startCommand([...BUILT_COMMAND, saved('shops.csv'), '--port=0'], { env });
  try {
    await expect.poll(() => existsSync(log) && readFileSync(log, 'utf8')).toBe(command.address);
  } finally {
    await command.stop();
  }
});

test('--help lists the options, and each mistake is named', async () => {
  expect(runToEnd('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--port[^]*--no-open/),
  });
  const busy = await startHost((_, response) => response.end());
  for (const [args, cause] of [
    [['absent.csv'], '"absent.csv" does not exist'],
    [['docs'], '"docs" is a folder'],
    [['a.csv', 'b.csv'], 'Give one file'],
    [['--port', 'http'], 'not "http"'],
    [['--port', '70000'], 'not "70000"'],
    [['--port', String(busy.port)], `Port ${busy.port} is in use`],
    [['--colour'], '--colour'],
  ] as const) {
    expect
      .soft(runToEnd(...args))
      .toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  }
  busy.stop();
});
