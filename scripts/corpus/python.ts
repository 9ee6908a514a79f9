import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Download } from '@playwright/test';
import type { App } from '../../e2e/support/app';
import type { NamedFile } from '../../src/export/file-names';
import { checkScript, type RunPython } from '../../src/export/testing/agreement';
import { clusterFile } from '../../src/export/testing/fitted';
import { DEFAULT_FIT } from '../../src/methods/settings';
import { assertSame, type Check, expectedIn } from './check';
import { withPython } from './interpreter';
import type { Site } from './site';

/** Downloaded from the page. With `--refit`, scikit-learn must find the same clusters too. */
const CASES: [file: string, link: string, ...flags: string[]][] = [
  ['tables/penguins.csv', 'algo=kmeans&k=3', '--refit'],
  ['tables/world-data-2023.csv', 'algo=bisecting&k=4&scale=robust&missing=median'],
  ['tables/wine.data', 'algo=hierarchical&k=3&reduce=pca', '--refit'],
  ['tables/faithful.csv', 'algo=meanshift', '--refit'],
  ['tables/iris.data', 'algo=mixture&k=3', '--refit'],
  ['benchmark/jain.csv', 'algo=dbscan&scale=minmax', '--refit'],
  ['../awkward/flagged-numbers.tsv', 'metric=manhattan&k=3'],
];

const asFile = async (name: string, path: string): Promise<NamedFile> => [
  name,
  new Blob([await readFile(path)]),
];

/** The script, and the clean table if it names one. */
async function scriptFiles(app: App): Promise<NamedFile[]> {
  const downloads: Download[] = [];
  app.page.on('download', (download) => downloads.push(download));
  const script = String(await app.download('Python script'));
  if (script.includes('-clean.csv') && downloads.length < 2)
    await app.page.waitForEvent('download');
  return Promise.all(
    downloads.map(async (each) => asFile(each.suggestedFilename(), await each.path())),
  );
}

async function checkDownload(
  site: Site,
  path: string,
  link: string,
  flags: string[],
): Promise<string> {
  const { app, report } = await site.open(path, `sweep=off&${link}`);
  const files = [...(await scriptFiles(app)), await asFile(basename(path), path)];
  const { labels, k } = report.result;
  await withPython(async (python) => {
    for (const args of [[], ...flags.map((flag) => [flag])]) {
      const found = (await python(files, args)).map(([, cell]) => (cell ? Number(cell) : null));
      assertSame('Rows', found.length, labels.length);
      const differing = found.filter((label, row) => label !== labels[row]).length;
      assertSame(`Labels that differ with [${args.join()}]`, differing, 0);
    }
  });
  return `${labels.length} equal labels, k = ${k}${flags.length > 0 ? ', and when refitted' : ''}`;
}

/** Every file of a folder, clustered with the default preparation. */
async function checkFolder(folder: string, python: RunPython): Promise<string> {
  const features = {
    columns: null,
    label: null,
    scale: 'auto' as const,
    missing: null,
    log: [],
    omit: [],
  };
  const entries = expectedIn<{ link?: string }>(folder);
  const failures: string[] = [];
  let [run, clean] = [0, 0];
  for (const [name, { link }] of entries) {
    const encoding = new URLSearchParams(link).get('encoding') ?? undefined;
    const [, bytes] = await asFile(name, join(folder, name));
    const result = await clusterFile(
      { name, bytes },
      { options: { encoding }, features, fit: DEFAULT_FIT },
    );
    try {
      clean += Number(await checkScript(result, python));
      run++;
    } catch (error) {
      // Debian packages no Parquet reader for pandas.
      if (!/Unable to find a usable engine/.test(String(error)))
        failures.push(`${name}: ${String(error)}`);
    }
  }
  if (failures.length > 0) throw new Error(failures.join('\n'));
  const unread = run < entries.length ? `; ${entries.length - run} more need pyarrow` : '';
  return `equal labels on ${run} files, ${clean} with a clean table${unread}`;
}

export function pythonChecks(corpus: string, site: Site): Check[] {
  const downloads = CASES.filter(([file]) => existsSync(join(corpus, file))).map(
    ([file, link, ...flags]) => ({
      name: `${basename(file)} ${link.split('&')[0]}`,
      run: () => checkDownload(site, join(corpus, file), link, flags),
    }),
  );
  const folders = ['tables', '../awkward']
    .filter((folder) => existsSync(join(corpus, folder)))
    .map((folder) => ({
      name: `every file of ${basename(folder)}`,
      run: () => withPython((python) => checkFolder(join(corpus, folder), python)),
    }));
  return [...downloads, ...folders].map((check) => ({ part: 'python', ...check }));
}
