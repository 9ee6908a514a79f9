// Lets `npm start` and `npm test` work on a fresh clone. It uses nothing but Node.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  // `npm install --global` from a git URL runs this too, and passes its own options down.
  const here = '--prefix=. --global=false --location=project';
  execSync(`npm ci ${here} --include=dev --ignore-scripts --no-audit --no-fund`, {
    stdio: 'inherit',
  });
}
