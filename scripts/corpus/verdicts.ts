import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { assertSame, type Check } from './check';
import type { Site } from './site';

const INCOME_AND_SCORE = new URLSearchParams([
  ['column', 'Annual Income (k$)'],
  ['column', 'Spending Score (1-100)'],
]).toString();

interface Expected {
  link?: string;
  k: number[];
  structure?: string;
  /** The least adjusted Rand index against the file's labels. */
  index?: number;
  mostClusters?: number;
}

const VERDICTS: Record<string, Expected> = {
  'benchmark/s1.csv': { link: 'scale=none', k: [15] },
  'benchmark/unbalance.csv': { link: 'scale=none', k: [8] },
  'benchmark/hepta.csv': { link: 'scale=none', k: [7] },
  'tutorial/three-groups.csv': { link: 'scale=none', k: [3] },
  'tutorial/testSet.txt': { link: 'scale=none', k: [4] },
  'tutorial/testSet2.txt': { link: 'scale=none', k: [3] },
  'tables/Mall_Customers.csv': { link: INCOME_AND_SCORE, k: [5] },
  'tables/faithful.csv': { k: [2] },
  'tables/penguins.csv': { k: [2, 3] },
  'analyst/digits.csv': { k: [9, 10, 11, 12], index: 0.65 },
  'analyst/breast-cancer.csv': { k: [2], structure: 'overlapping', index: 0.65 },
  '../awkward/two-ratings.csv': { k: [1], structure: 'continuous', mostClusters: 5 },
};

export function verdictChecks(corpus: string, site: Site): Check[] {
  return Object.entries(VERDICTS)
    .filter(([file]) => existsSync(join(corpus, file)))
    .map(([file, { link = '', k, structure, index, mostClusters = Infinity }]) => ({
      part: 'verdict',
      name: basename(file),
      async run() {
        const { chooseK, result, evaluation } = (await site.open(join(corpus, file), link)).report;
        const summary =
          `${chooseK.method}, k = ${chooseK.recommended}, ${chooseK.structure}, ${chooseK.confidence}; ` +
          `${result.k} clusters${evaluation ? `, index ${evaluation.ari.toFixed(2)}` : ''}`;
        if (structure) assertSame('structure', chooseK.structure, structure);
        const agrees = index === undefined || (evaluation?.ari ?? 0) >= index;
        if (!k.includes(chooseK.recommended) || !agrees || result.k > mostClusters)
          throw new Error(summary);
        return summary;
      },
    }));
}
