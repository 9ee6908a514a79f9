// Races the production build against its peers. docs/performance.md gives the method.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, release, tmpdir, totalmem, type } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { chromiumOptions } from '../scripts/chromium.js';
import type { Case } from './case';
import { choosingCases } from './cases/choosing';
import { densityCases } from './cases/density';
import { drawingCases } from './cases/drawing';
import { feelCases } from './cases/feel';
import { footprintCases } from './cases/footprint';
import { kMeansCases } from './cases/kmeans';
import { mixtureCases } from './cases/mixture';
import { otherCases } from './cases/other';
import { readingCases } from './cases/reading';
import { refineCases } from './cases/refine';
import { treeCases } from './cases/trees';
import { umapCases } from './cases/umap';
import { peerVersions } from './peers/programs';
import { markdown, RACE_HEAD, raceRow, READING_HEAD, readingRow } from './tables';

const { values: flags, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    seed: { type: 'string', default: '0' },
    sets: { type: 'string' },
    'no-peers': { type: 'boolean', default: false },
    profile: { type: 'boolean', default: false },
    list: { type: 'boolean', default: false },
  },
});

function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

function whole(flag: 'runs' | 'seed'): number {
  return /^\d+$/.test(flags[flag])
    ? Number(flags[flag])
    : refuse(`--${flag} takes a whole number.`);
}

function chosenCases(seed: number): Case[] {
  // npm runs scripts from the project's root, wherever it was called.
  const folder = flags.sets && resolve(process.env.INIT_CWD ?? '.', flags.sets);
  const all = [
    ...kMeansCases,
    ...refineCases(folder),
    ...choosingCases,
    ...densityCases,
    ...mixtureCases,
    ...umapCases,
    ...treeCases,
    ...readingCases,
    ...drawingCases,
    ...feelCases,
    ...footprintCases,
    ...otherCases(seed),
  ];
  const unknown = filters.find((filter) => !all.some(({ name }) => name.includes(filter)));
  if (unknown) refuse(`No case has "${unknown}" in its name. --list shows the names.`);
  return all.filter(
    ({ name }) => filters.length === 0 || filters.some((part) => name.includes(part)),
  );
}

const [runs, seed] = [whole('runs'), whole('seed')];
const cases = chosenCases(seed);
if (flags.list) {
  console.log(cases.map(({ name }) => name).join('\n'));
  process.exit(0);
}

const given = process.env.CLUSTERLENS_URL;
if (!given) execSync('npm run build', { stdio: ['ignore', 2, 2] });
const server = given ? null : await preview({ preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(chromiumOptions());
const bench = {
  browser,
  url: given ?? server!.resolvedUrls!.local[0],
  scratch: mkdtempSync(join(tmpdir(), 'clusterlens-bench-')),
  runs,
  seed,
  peers: !flags['no-peers'],
  profile: flags.profile,
};

console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()} ${release()}.\n` +
    `Chromium ${browser.version()}, Node ${process.versions.node}. Seed ${seed}; runs after the first: ${runs}.`,
);
const races: string[][] = [];
const readings: string[][] = [];
const failures: string[] = [];
for (const each of cases) {
  const { name } = each;
  const began = performance.now();
  const before = [races.length, readings.length, failures.length];
  await each
    .run(bench, {
      race: (race) => races.push(raceRow(name, race)),
      read: (reading) => readings.push(readingRow(name, reading)),
      check: (holds, otherwise) => holds || failures.push(`${name}: ${otherwise}`),
    })
    .catch((error: Error) => failures.push(`${name}: ${error.message}`));
  for (const context of browser.contexts()) await context.close();
  console.error(`${name}: ${((performance.now() - began) / 1000).toFixed(0)} s`);
  for (const row of [...races.slice(before[0]), ...readings.slice(before[1])]) {
    console.error(`  ${row.slice(1).filter(Boolean).join(' | ')}`);
  }
  for (const failure of failures.slice(before[2])) console.error(`  FAILED ${failure}`);
}
await browser.close();
await server?.close();
rmSync(bench.scratch, { recursive: true });

if (peerVersions.size > 0) console.log(`Peers: ${[...peerVersions].join('; ')}.`);
if (races.length > 0) console.log(`\n${markdown(RACE_HEAD, races)}`);
if (readings.length > 0) console.log(`\n${markdown(READING_HEAD, readings)}`);
for (const failure of failures) console.log(`\nFAILED ${failure}`);
if (failures.length > 0) process.exitCode = 1;
