import { join } from 'node:path';
import { assertClose, assertSame, expectedIn, type Check } from './check';
import type { Site } from './site';

interface Expected {
  rows: number;
  columns?: { name?: string; index?: number; missing: number; mean?: number }[];
  features?: string[];
  label?: string;
  sizes?: number[];
  exported?: string[];
  notFeatures?: string[];
  featureCount?: number;
  link?: string;
}

export function tableChecks(corpus: string, site: Site): Check[] {
  return [
    ...checksIn(join(corpus, 'tables'), 'tables', site),
    // These files are made up, so they lie beside the corpus of real ones.
    ...checksIn(join(corpus, '..', 'awkward'), 'awkward', site),
  ];
}

function checksIn(folder: string, part: string, site: Site): Check[] {
  return expectedIn<Expected>(folder).map(([file, expected]) => ({
    part,
    name: file,
    async run() {
      const { app, report } = await site.open(
        join(folder, file),
        `sweep=off&${expected.link ?? ''}`,
      );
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
        if (mean !== undefined) assertClose(`Mean of ${column.name}`, column.mean, mean);
      }
      for (const name of expected.notFeatures ?? []) {
        if (columnAt(name).role === 'feature') throw new Error(`${name} is a feature`);
      }
      const namesOf = (wanted: string) =>
        columns.filter(({ role }) => role === wanted).map(({ name }) => name);
      if (expected.features) assertSame('Features', namesOf('feature'), expected.features);
      if (expected.label) assertSame('Label', namesOf('label'), [expected.label]);
      if (expected.sizes) {
        assertSame(
          'Sizes',
          report.result.sizes.toSorted((a, b) => a - b),
          expected.sizes,
        );
      }
      if (expected.exported) {
        const csv = String(await app.download('Rows with clusters (CSV)'));
        const lost = expected.exported.filter((text) => !csv.includes(text));
        assertSame('Texts missing from the export', lost, []);
      }
      const features = namesOf('feature').length;
      if (expected.featureCount !== undefined)
        assertSame('Features', features, expected.featureCount);
      return `${rows} rows, ${features} features`;
    },
  }));
}
