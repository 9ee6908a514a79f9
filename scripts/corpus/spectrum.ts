import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read } from '../../src/table/testing/reading';
import { assertSame, type Check } from './check';

/** These files hold little to cluster, so they go to the reader alone. */
export function spectrumChecks(corpus: string): Check[] {
  const folder = join(corpus, 'csv-spectrum');
  if (!existsSync(folder)) return [];
  return readdirSync(join(folder, 'csvs')).map((file) => ({
    part: 'csv-spectrum',
    name: file,
    async run() {
      const { names, written } = await read(readFileSync(join(folder, 'csvs', file)), {}, file);
      const records = written.map((cells) =>
        Object.fromEntries(cells.map((cell, j) => [names[j], cell])),
      );
      const twin = join(folder, 'json', file.replace(/\.csv$/, '.json'));
      assertSame('Records', records, JSON.parse(readFileSync(twin, 'utf8')));
      return 'equals its JSON twin';
    },
  }));
}
