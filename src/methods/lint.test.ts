import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');

const NAME_TESTS = [
  "algo === 'dbscan';",
  "'dbscan' !== algo;",
  "switch (algo) { case 'kmeans': }",
  "['kmeans', 'dbscan'].includes(algo);",
  "['kmeans'].includes(algo);",
  "chosen.has('dbscan');",
  '({ kmeans: 1, dbscan: 2 })[algo];',
];
const SOURCE = [...NAME_TESTS, "change({ algo: 'dbscan' });", "scale === 'none';"].join('\n');

test('the linter refuses each way to test a method’s name, outside methods/ alone', () => {
  const project = mkdtempSync(join(tmpdir(), 'lint-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const file of ['.oxlintrc.json', 'package.json', 'scripts/lint-plugin.js']) {
    cpSync(join(ROOT, file), join(project, file));
  }
  for (const file of ['methods/kmeans/index.ts', 'methods/dbscan/index.ts', 'panels/outside.ts']) {
    mkdirSync(dirname(join(project, 'src', file)), { recursive: true });
    writeFileSync(join(project, 'src', file), SOURCE);
  }
  const oxlint = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json', 'src'], {
    cwd: project,
  });
  const refused = JSON.parse(String(stdout))
    .diagnostics.filter(({ code }) => code === 'clusterlens(no-method-names)')
    .map(({ filename, labels }) => `${filename}:${labels[0].span.line}`);
  expect(refused.sort()).toEqual(NAME_TESTS.map((_, line) => `src/panels/outside.ts:${line + 1}`));
});
