import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

function installChromium() {
  const rootOnDebian =
    process.getuid?.() === 0 &&
    existsSync('/etc/debian_version') &&
    !existsSync('/etc/lsb-release');
  const command = rootOnDebian
    ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium'
    : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit' });
  return findChromium();
}

/** Playwright's options for the Chromium of CHROMIUM_PATH or PATH; one is installed if there is none. */
export function chromiumOptions() {
  return {
    executablePath: process.env.CHROMIUM_PATH ?? findChromium() ?? installChromium(),
    // Without a graphics card, WebGL runs in software only when asked to.
    args: ['--enable-unsafe-swiftshader', '--disable-quic'],
  };
}
