import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Papa from 'papaparse';
import type { RunPython } from '../../src/export/testing/agreement';

const PYTHON = process.env.PYTHON ?? 'python3';

/** Runs script after script, since importing pandas and scikit-learn takes longer than any of them. */
const RUNNER = `
import contextlib, io, json, os, runpy, sys, traceback, warnings
import pandas, sklearn
for line in sys.stdin:
    folder, *sys.argv = json.loads(line)
    os.chdir(folder)
    printed, failure = io.StringIO(), None
    with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(io.StringIO()), warnings.catch_warnings():
        warnings.filterwarnings("error", module="__main__")
        try:
            runpy.run_path(sys.argv[0], run_name="__main__")
        except BaseException:
            failure = traceback.format_exc(limit=-3)
    os.chdir("..")
    print(json.dumps([printed.getvalue(), failure]), flush=True)
`;

/** Lends `work` a Python interpreter. A script that fails or raises a warning throws. */
export async function withPython<Result>(
  work: (run: RunPython) => Promise<Result>,
): Promise<Result> {
  const env = { ...process.env, OMP_NUM_THREADS: '1', PYTHONUTF8: '1' };
  const child = spawn(PYTHON, ['-c', RUNNER], { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const unusable = new Error(
    `${PYTHON} cannot import scikit-learn and pandas. Run "${PYTHON} -m pip install scikit-learn pandas openpyxl pyarrow", or set PYTHON to an interpreter that has them.`,
  );
  await once(child, 'spawn').catch(() => Promise.reject(unusable));
  // An interpreter that has ended shows itself by giving no answer.
  child.stdin.on('error', () => {});
  try {
    return await work(async (files, args) => {
      const folder = await mkdtemp(join(tmpdir(), 'clusterlens-'));
      try {
        for (const [name, content] of files)
          await writeFile(join(folder, name), Buffer.from(await content.arrayBuffer()));
        child.stdin.write(`${JSON.stringify([folder, files[0][0], ...args])}\n`);
        const answer = await answers.next();
        if (answer.done) throw unusable;
        const [printed, failure] = JSON.parse(answer.value) as [string, string | null];
        if (failure) throw new Error(failure);
        return Papa.parse<string[]>(printed, { delimiter: ',', skipEmptyLines: true }).data.slice(
          1,
        );
      } finally {
        await rm(folder, { recursive: true });
      }
    });
  } finally {
    child.kill();
  }
}
