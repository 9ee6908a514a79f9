import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Matrix } from '../../src/core/matrix';
import { type Bench, type Times, timesOf } from '../case';

/** Of the peers that have run. */
export const peerVersions = new Set<string>();

/** The path of a file of an npm peer, whose version is noted. */
export function npmPeer(name: string, file = ''): string {
  const folder = fileURLToPath(new URL(`../../node_modules/${name}`, import.meta.url));
  const { version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    version: string;
  };
  peerVersions.add(`${name} ${version}`);
  return join(folder, file);
}

/** What the scripts exit with when a library is missing. */
const NOT_INSTALLED = 3;

function program(command: string, script: string, advice: string) {
  let missing = false;
  return <Answer>(
    bench: Bench,
    { rows, dims, values }: Matrix,
    job: object,
  ): (Answer & { times: Times }) | undefined => {
    if (!bench.peers || missing) return undefined;
    const path = join(bench.scratch, 'matrix.f64');
    writeFileSync(path, values);
    const request = JSON.stringify({ path, rows, dims, runs: bench.runs, ...job });
    const { error, status, stdout, stderr } = spawnSync(
      command,
      [fileURLToPath(new URL(script, import.meta.url)), request],
      { encoding: 'utf8', maxBuffer: 2 ** 28 },
    );
    missing =
      status === NOT_INSTALLED || (error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT';
    if (missing) {
      console.log(`Skipping ${advice}`);
      return undefined;
    }
    if (status !== 0) throw new Error(`${script} failed: ${error?.message ?? stderr}`);
    const answer = JSON.parse(stdout) as Answer & { ms: number[]; version: string };
    peerVersions.add(answer.version);
    return { ...answer, times: timesOf(answer.ms) };
  };
}

export const sklearn = program(
  process.env.PYTHON ?? 'python3',
  'scikit.py',
  'scikit-learn. Run `pip install scikit-learn`, or set PYTHON to a Python that has it.',
);

export const fastcluster = program(
  process.env.PYTHON ?? 'python3',
  'scikit.py',
  'fastcluster. Run `pip install fastcluster scikit-learn`, or set PYTHON to a Python that has them.',
);

export const fastHdbscan = program(
  process.env.PYTHON ?? 'python3',
  'scikit.py',
  'fast_hdbscan. Run `pip install fast_hdbscan`, or set PYTHON to a Python that has it.',
);

export const umapLearn = program(
  process.env.PYTHON ?? 'python3',
  'embedding.py',
  'umap-learn. Run `pip install umap-learn`, or set PYTHON to a Python that has it.',
);

export const pandas = program(
  process.env.PYTHON ?? 'python3',
  'tables.py',
  'pandas. Run `pip install pandas openpyxl`, or set PYTHON to a Python that has them.',
);

export const clusGap = program(
  process.env.RSCRIPT ?? 'Rscript',
  'gap.R',
  'clusGap. Install R, run `install.packages(c("cluster", "jsonlite"))`, and set RSCRIPT if Rscript is not on PATH.',
);
