import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flatOut } from '../../src/core/pace';
import { localPool } from '../../src/core/pool';
import { kmeans } from '../../src/methods/kmeans/kmeans';
import { finish } from '../../src/methods/run';
import { DEFAULT_FIT } from '../../src/methods/settings';
import { prepareWith } from '../../src/prepare/testing/tables';
import { read } from '../../src/table/testing/reading';
import { expectedIn, type Check } from './check';

const SEEDS = 20;
const MOST_OF_REFERENCE = 1.005;

/** Runs the app's reader and K-means in Node, which spares a page load for each seed. */
export function benchmarkChecks(corpus: string): Check[] {
  const folder = join(corpus, 'benchmark');
  return expectedIn<{ k: number; sse: number }>(folder).map(([file, { k, sse }]) => ({
    part: 'benchmark',
    name: file,
    async run() {
      const { table } = await read(readFileSync(join(folder, file)), {}, file);
      const { matrix } = await prepareWith(table, { scale: 'none' });
      const context = { pace: flatOut, pool: localPool() };
      const ratios: number[] = [];
      for (let seed = 0; seed < SEEDS; seed++) {
        const run = await finish(kmeans(matrix, { ...DEFAULT_FIT, k, seed }, context));
        ratios.push(run.sse / sse);
      }
      const found = ratios.filter((ratio) => ratio <= MOST_OF_REFERENCE).length;
      const summary = `${found} of ${SEEDS} seeds, worst SSE ${Math.max(...ratios).toFixed(4)} x reference`;
      if (found < SEEDS) throw new Error(summary);
      return summary;
    },
  }));
}
