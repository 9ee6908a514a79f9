import { join } from 'node:path';
import { assertClose, assertSame, expectedIn, type Check } from './check';
import type { Site } from './site';

interface Expected {
  rows: number;
  columns?: { name?: string; index?: number; missing: number; mean: number }[];
  notFeatures?: string[];
  featureCount?: number;
  link?: string;
}

export function tableChecks(corpus: string, site: Site): Check[] {
  const folder = join(corpus, 'tables');
  return expectedIn<Expected>(folder).map(([file, expected]) => ({
    part: 'tables',
    name: file,
    async run() {
      const { report } = await site.open(join(folder, file), `sweep=off&${expected.link ?? ''}`);
      const { rows, columns } = report.data;
      const columnAt = (key: string | number) => {
        const column =
          typeof key === 'number' ? columns[key] : columns.find(({ name }) => name === key);
        if (!column) throw new Error(`There is no column ${key}`);
        return column;
      };

      assertSame('Rows', rows, expected.rows);
      for (const { name, index, missing, mean } of expected.columns ?? []) {
        const column = columnAt(name ?? index!);
        assertSame(`Missing in ${column.name}`, column.missing, missing);
        assertClose(`Mean of ${column.name}`, column.mean, mean);
      }
      for (const name of expected.notFeatures ?? []) {
        if (columnAt(name).role === 'feature') throw new Error(`${name} is a feature`);
      }
      const features = columns.filter(({ role }) => role === 'feature').length;
      if (expected.featureCount !== undefined)
        assertSame('Features', features, expected.featureCount);
      return `${rows} rows, ${features} features`;
    },
  }));
}
