import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { assertClose, assertSame, type Check } from './check';
import type { Report, Site } from './site';

interface Case {
  file: string;
  link: string;
  /** Throws to fail, and otherwise says what it found. */
  check(report: Report, link: URLSearchParams, text: string): string;
}

const featuresOf = ({ data }: Report): string[] =>
  data.columns.flatMap(({ name, role }) => (role === 'feature' ? name : []));

function atLeast(what: string, found: number | undefined, least: number): string {
  const note = `${what} ${found?.toFixed(3)}`;
  if (found === undefined || found < least) throw new Error(`${note}, under ${least}`);
  return note;
}

function sized(expected: number[]): Case['check'] {
  return ({ result }) => {
    const sizes = result.sizes.toSorted((a, b) => a - b);
    assertSame('Sizes', sizes, expected);
    return `sizes ${sizes.join(', ')}`;
  };
}

const CASES: Case[] = [
  {
    file: 'analyst/wholesale.csv',
    link: 'k=5',
    check(report, link) {
      assertSame('Features', featuresOf(report).length, 6);
      assertSame('Logs', link.getAll('log'), featuresOf(report));
      return atLeast('smallest share', Math.min(...report.result.sizes) / 440, 0.05);
    },
  },
  {
    file: 'analyst/wholesale.csv',
    link: 'k=2&label=Channel',
    check: ({ evaluation }) => atLeast('index', evaluation?.ari, 0.45),
  },
  {
    file: 'analyst/digits.csv',
    link: 'k=10',
    check({ evaluation }, link) {
      assertSame('Scale', link.get('scale'), 'common');
      return atLeast('index', evaluation?.ari, 0.65);
    },
  },
  {
    file: 'analyst/breast-cancer.csv',
    link: 'k=2',
    check({ evaluation }, link) {
      assertSame('Scale', link.get('scale'), 'standard');
      return atLeast('index', evaluation?.ari, 0.65);
    },
  },
  {
    file: 'analyst/vote.arff',
    link: 'k=2',
    check(report, link) {
      assertSame('Rows and features', [report.data.rowsUsed, featuresOf(report).length], [435, 16]);
      assertSame('Label', link.get('label'), 'Class');
      return atLeast('accuracy', report.evaluation?.accuracy, 0.86);
    },
  },
  {
    file: 'analyst/bfi-words.csv',
    link: 'k=3',
    check(report) {
      assertSame('Ordered features', report.result.centers[0].length, 25);
      assertSame('Rows used', report.data.rowsUsed, 2794);
      return '25 ordered features, 2,794 rows';
    },
  },
  {
    file: 'analyst/cdnow.csv',
    link: 'k=3&group=customer_id',
    check({ data }) {
      assertSame('Rows', data.rows, 1000);
      const means = { count: 2.891, 'amount (sum)': 101.056, 'days since last date': 392.493 };
      for (const [name, mean] of Object.entries(means)) {
        const column = data.columns.find((each) => each.name === name);
        assertSame(name, [column?.role, Number(column?.mean?.toFixed(3))], ['feature', mean]);
      }
      return '1,000 customers';
    },
  },
  {
    file: 'analyst/earthquakes.csv',
    link: 'k=8',
    check({ result }, link, text) {
      assertSame('Scale', link.get('scale'), 'sphere');
      assertSame('Values per centre', result.centers[0].length, 2);
      // The western Aleutians lie on both sides of the 180th meridian.
      const aleutians = text
        .trim()
        .split('\n')
        .slice(1)
        .flatMap((line, row) => {
          const [latitude, longitude] = line.split(',').slice(-2).map(Number);
          return latitude > 45 && Math.abs(longitude) > 176 ? { row, east: longitude > 0 } : [];
        });
      assertSame('Sides', new Set(aleutians.map(({ east }) => east)).size, 2);
      assertSame('Clusters', new Set(aleutians.map(({ row }) => result.labels[row])).size, 1);
      return `${aleutians.length} rows across the meridian share a cluster`;
    },
  },
  {
    file: 'analyst/eurostat-population.tsv',
    link: 'k=3',
    check(report, link) {
      assertSame('Rows and features', [report.data.rows, featuresOf(report).length], [55, 12]);
      const year = report.data.columns.find(({ name }) => name === '2010');
      assertSame('Missing in 2010', year?.missing, 2);
      assertClose('Mean of 2010', year?.mean, 56566832.415);
      assertSame('Scale and fill', [link.get('scale'), link.get('fill')], ['common', 'neighbours']);
      return `${report.data.rowsUsed} rows used`;
    },
  },
  { file: '../awkward/lat-lon.csv', link: 'k=3', check: sized([60, 60, 60]) },
  {
    file: '../awkward/words-survey.csv',
    link: 'k=2',
    check(report, link, text) {
      assertSame('Features', featuresOf(report), ['fast', 'cheap', 'kind']);
      return sized([6, 6])(report, link, text);
    },
  },
];

/** What a file's defaults make of it at a given k, and that the report's link gives the same. */
export function preparingChecks(corpus: string, site: Site): Check[] {
  return CASES.filter(({ file }) => existsSync(join(corpus, file))).map((each) => ({
    part: 'preparing',
    name: `${basename(each.file)} ${each.link}`,
    async run() {
      const path = join(corpus, each.file);
      const { report } = await site.open(path, `sweep=off&${each.link}`);
      const link = report.link.replace(/^\?#?/, '');
      const note = each.check(report, new URLSearchParams(link), readFileSync(path, 'utf8'));
      const again = (await site.open(path, link)).report;
      if (String(again.result.labels) !== String(report.result.labels)) {
        throw new Error('The link gives other clusters');
      }
      return note;
    },
  }));
}
