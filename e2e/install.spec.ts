import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, type Page } from '@playwright/test';
import { App } from './support/app';
import { startCommand } from './support/command';
import { SHOPS } from './support/shops';

test.describe.configure({ timeout: 600_000 });

let folder: string;
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'clusterlens-'))));
test.afterEach(() => rmSync(folder, { recursive: true }));

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

async function installAndUse(page: Page, ...source: string[]) {
  const prefix = join(folder, 'prefix');
  run(folder, 'npm', 'install', '--global', '--prefix', prefix, '--prefer-offline', ...source);
  const installed = join(prefix, 'lib/node_modules/clusterlens');
  const dependencies = readdirSync(join(installed, 'node_modules'));
  expect(dependencies).toContain('mrmime');
  expect(dependencies.filter((name) => /vite|typescript|assemblyscript/.test(name))).toEqual([]);
  expect(existsSync(join(installed, 'src'))).toBe(false);

  writeFileSync(join(folder, 'shops.csv'), SHOPS);
  const line = [join(prefix, 'bin/clusterlens'), 'shops.csv', '--port=0', '--no-open'];
  const command = await startCommand(line, { cwd: folder });
  try {
    const app = new App(page);
    await page.goto(command.address);
    await app.settled();
    expect((await app.report()).data).toMatchObject({ name: 'shops.csv', rows: 6 });
    // The page's code, a worker's, and a sample.
    const notices = await (await page.request.get(new URL('licenses.txt', page.url()).href)).text();
    for (const name of ['plotly.js', 'papaparse', 'Palmer Station'])
      expect(notices).toContain(name);
  } finally {
    await command.stop();
  }
}

test('the command works from a tarball, which brings no build tools', async ({ page }) => {
  // The build under test is packed as it is. The next test covers building.
  run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
  await installAndUse(page, join(folder, readdirSync(folder)[0]));
});

test('the command works from a git URL', async ({ page }) => {
  // A git URL installs the last commit, so the working tree is committed elsewhere.
  const repository = join(folder, 'repository');
  const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
  run(repository, 'git', 'init');
  run(repository, 'git', 'add', '.');
  const settings = ['user.name=Test', 'user.email=test@localhost', 'commit.gpgsign=false'];
  run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Test');
  // Without the option, npm links a global package to its temporary clone, then deletes the clone.
  await installAndUse(page, '--install-links', `git+${pathToFileURL(repository).href}`);
});
