// Checks the app against a folder of real files. docs/testing.md gives its layout.
// Usage: npm run corpus -- DIR [PART or FILE...]
import { resolve } from 'node:path';
import { agreementChecks } from './agreement';
import { batteryChecks } from './battery';
import { benchmarkChecks } from './benchmark';
import { generatedChecks } from './generated';
import { layoutChecks } from './layouts';
import { pythonChecks } from './python';
import { preparingChecks } from './preparing';
import { startSite } from './site';
import { spectrumChecks } from './spectrum';
import { tableChecks } from './tables';
import { tutorialChecks } from './tutorial';
import { verdictChecks } from './verdicts';

const PARTS = [
  tableChecks,
  spectrumChecks,
  tutorialChecks,
  preparingChecks,
  benchmarkChecks,
  verdictChecks,
  batteryChecks,
  generatedChecks,
  layoutChecks,
  pythonChecks,
  agreementChecks,
];

const [folder, ...only] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: npm run corpus -- DIR [PART or FILE...]');
  process.exit(2);
}
// npm runs scripts from the project's root, wherever it was called.
const corpus = resolve(process.env.INIT_CWD ?? '.', folder);

const site = await startSite();
try {
  const checks = PARTS.flatMap((checksOf) => checksOf(corpus, site)).filter(
    ({ part, name }) => only.length === 0 || only.includes(part) || only.includes(name),
  );
  const width = Math.max(...checks.map(({ name }) => name.length));
  let passed = 0;
  for (const check of checks) {
    const [mark, note] = await check.run().then(
      (found) => ['ok', found],
      (error: Error) => ['FAIL', error.message],
    );
    if (mark === 'ok') passed++;
    console.log(
      `${mark.padEnd(4)}  ${check.part.padEnd(12)}  ${check.name.padEnd(width)}  ${note}`,
    );
  }
  console.log(
    checks.length > 0 ? `${passed} of ${checks.length} passed.` : `Nothing to check in ${corpus}.`,
  );
  if (checks.length === 0 || passed < checks.length) process.exitCode = 1;
} finally {
  await site.close();
}
