import { statSync } from 'node:fs';
import type Papa from 'papaparse';
import { profiled } from '../browser/trace';
import { newPage, quiet, reportOf, visit } from '../browser/visit';
import { type Bench, type Case, timesOf } from '../case';
import { matrixOf, writeCsv } from '../data';
import { npmPeer } from '../peers/programs';

async function readWithPapa(bench: Bench, path: string): Promise<{ ms: number; means: number[] }> {
  const page = await newPage(bench);
  await page.setContent('<input type="file">');
  await page.addScriptTag({ path: npmPeer('papaparse', 'papaparse.min.js') });
  await page.locator('input').setInputFiles(path);
  return page.evaluate(async () => {
    const { parse } = Reflect.get(globalThis, 'Papa') as typeof Papa;
    const file = document.querySelector('input')!.files![0];
    const began = performance.now();
    const { data } = await new Promise<Papa.ParseResult<number[]>>((complete) =>
      parse(file, { dynamicTyping: true, skipEmptyLines: true, complete }),
    );
    const ms = performance.now() - began;
    const rows = data.slice(1);
    return {
      ms,
      means: rows[0].map(
        (_cell, j) => rows.reduce((total, row) => total + row[j], 0) / rows.length,
      ),
    };
  });
}

export const readingCase: Case = {
  name: 'csv/1Mx8',
  async run(bench, found) {
    const path = writeCsv(
      bench,
      matrixOf({ n: 1_000_000, d: 8, centers: 5, std: 1, dataSeed: bench.seed }),
    );
    const times = [];
    let means: number[] = [];
    // Every import starts a new reader, so every run is a first run, as the peer's is.
    for (let run = 0; run <= Math.min(bench.runs, 2); run++) {
      const app = await visit(bench, { data: 'file', k: 2, maxIter: 1, refine: 'off' });
      const { page } = app;
      await quiet(page);
      await profiled(bench, page, async () => {
        await page.getByLabel('Open file').setInputFiles(path);
        await quiet(page);
      });
      times.push(
        await page.evaluate(
          () =>
            probe.jobs.find(({ name, sent }) => name === 'data.loadTable' && sent >= probe.inputAt)!
              .answered! - probe.inputAt,
        ),
      );
      means = (await reportOf(app)).data.columns.map(({ mean }) => mean);
      await page.context().close();
    }
    const theirs = bench.peers ? await readWithPapa(bench, path) : undefined;
    const note = `${Math.round(statSync(path).size / 1e6)} MB`;
    found.race({
      ours: timesOf(times),
      peer: 'Papa Parse',
      theirs: theirs && timesOf([theirs.ms]),
      target: 2,
      note,
    });
    if (theirs)
      found.check(
        theirs.means.every((mean, j) => Math.abs(mean - means[j]) < 1e-9),
        'column means differ',
      );
  },
};
