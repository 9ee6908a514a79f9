import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { assertSame, type Check } from './check';
import type { Site } from './site';

const PYTHON = process.env.PYTHON ?? 'python3';
const python = (...args: string[]) => promisify(execFile)(PYTHON, args, { maxBuffer: 1 << 26 });

/** Every method that has a script and every distance, spread over files that are awkward in different ways. */
const CASES: [file: string, link: string][] = [
  ['tables/penguins.csv', 'algo=kmeans&k=3'],
  ['tables/world-data-2023.csv', 'algo=kmeans&k=4&scale=robust&missing=median'],
  ['tables/seeds_dataset.txt', 'metric=manhattan&k=3&scale=minmax'],
  ['tables/wine.data', 'metric=cosine&k=3'],
  ['tables/winequality-red.csv', 'algo=kmeans&k=6&scale=none'],
  ['tables/iris.data', 'algo=canopy'],
  ['tables/faithful.csv', 'algo=meanshift'],
  ['benchmark/jain.csv', 'algo=dbscan'],
  ['tables/penguins.parquet', 'algo=kmeans&k=3'],
];

const has = (modules: string): Promise<boolean> =>
  python('-c', `import ${modules}`).then(
    () => true,
    () => false,
  );

async function labelsFrom(script: Buffer, table: string | Buffer): Promise<(number | null)[]> {
  const folder = await mkdtemp(join(tmpdir(), 'clusterlens-'));
  try {
    const scriptPath = join(folder, 'clusters.py');
    const tablePath = typeof table === 'string' ? table : join(folder, 'rows.csv');
    await writeFile(scriptPath, script);
    if (typeof table !== 'string') await writeFile(tablePath, table);
    const [, ...lines] = (await python(scriptPath, tablePath)).stdout.trim().split(/\r?\n/);
    return lines.map((line) => line.split(',')[1]).map((cell) => (cell ? Number(cell) : null));
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function pythonChecks(corpus: string, site: Site): Check[] {
  let ready: Promise<boolean> | undefined;
  return CASES.filter(([file]) => existsSync(join(corpus, file))).map(([file, link]) => ({
    part: 'python',
    name: `${basename(file)} ${link.split('&')[0]}`,
    async run() {
      if (!(await (ready ??= has('sklearn, pandas')))) {
        throw new Error(
          `${PYTHON} cannot import scikit-learn and pandas. Run "${PYTHON} -m pip install scikit-learn pandas pyarrow", or set PYTHON to an interpreter that has them.`,
        );
      }
      const path = join(corpus, file);
      const { app, report } = await site.open(path, `sweep=off&${link}`);
      const script = await app.download('Python script');
      // Debian packages no Parquet reader for pandas. The script also takes the exported rows.
      const unreadable = file.endsWith('.parquet') && !(await has('pyarrow'));
      const table = unreadable ? await app.download('Rows with clusters (CSV)') : path;
      const labels = await labelsFrom(script, table);
      const expected = report.result.labels;
      assertSame('Rows', labels.length, expected.length);
      assertSame('Labels that differ', labels.filter((x, row) => x !== expected[row]).length, 0);
      const caveat = unreadable ? '; on the exported rows, as Parquet needs pyarrow' : '';
      return `${labels.length} equal labels, k = ${report.result.k}${caveat}`;
    },
  }));
}
