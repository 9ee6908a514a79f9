import { statSync } from 'node:fs';
import { join } from 'node:path';
import writeExcelFile from 'write-excel-file/node';
import { type Matrix, rowOf } from '../../src/core/matrix';
import { profiled } from '../browser/trace';
import { quiet, reportOf, visit } from '../browser/visit';
import { type Bench, type Case, short, timesOf } from '../case';
import { matrixOf, writeCsv } from '../data';
import { pandas } from '../peers/programs';

async function writeXlsx({ scratch }: Bench, matrix: Matrix): Promise<string> {
  const path = join(scratch, 'rows.xlsx');
  const names = Array.from({ length: matrix.dims }, (_none, j) => `x${j + 1}`);
  const rows = Array.from({ length: matrix.rows }, (_none, row) =>
    Array.from(rowOf(matrix, row), (value) => Number(value.toFixed(6))),
  );
  await writeExcelFile([names, ...rows]).toFile(path);
  return path;
}

const readingCase = (format: 'csv' | 'xlsx', n: number, d: number, target: number): Case => ({
  name: `${format}/${short(n)}x${d}`,
  async run(bench, found) {
    const matrix = matrixOf({ n, d, centers: 5, std: 1, dataSeed: bench.seed });
    const path = format === 'csv' ? writeCsv(bench, matrix) : await writeXlsx(bench, matrix);
    const times = [];
    let means: number[] = [];
    // Every import starts a new reader, so every run is a first run.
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
    const theirs = pandas<{ means: number[] }>(bench, matrix, { file: path });
    const note = `${Math.round(statSync(path).size / 1e6)} MB`;
    found.race({
      ours: timesOf(times),
      peer: 'pandas',
      theirs: theirs?.times,
      target,
      note,
    });
    if (theirs)
      found.check(
        theirs.means.every((mean, j) => Math.abs(mean - means[j]) < 1e-9),
        'column means differ',
      );
  },
});

export const readingCases = [
  readingCase('csv', 1_000_000, 8, 1),
  readingCase('xlsx', 200_000, 13, 4),
];
