import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Check } from './check';
import type { Site } from './site';

const INCOME_AND_SCORE = new URLSearchParams([
  ['column', 'Annual Income (k$)'],
  ['column', 'Spending Score (1-100)'],
]).toString();

const VERDICTS: [file: string, link: string, accepted: number[]][] = [
  ['benchmark/s1.csv', 'scale=none', [15]],
  ['benchmark/unbalance.csv', 'scale=none', [8]],
  ['benchmark/hepta.csv', 'scale=none', [7]],
  ['tutorial/three-groups.csv', 'scale=none', [3]],
  ['tutorial/testSet.txt', 'scale=none', [4]],
  ['tutorial/testSet2.txt', 'scale=none', [3]],
  ['tables/Mall_Customers.csv', INCOME_AND_SCORE, [5]],
  ['tables/faithful.csv', '', [2]],
  ['tables/penguins.csv', '', [2, 3]],
];

export function verdictChecks(corpus: string, site: Site): Check[] {
  return VERDICTS.filter(([file]) => existsSync(join(corpus, file))).map(
    ([file, link, accepted]) => ({
      part: 'verdict',
      name: basename(file),
      async run() {
        const { recommended, confidence } = (await site.open(join(corpus, file), link)).report
          .chooseK;
        if (!accepted.includes(recommended)) {
          throw new Error(`k = ${recommended}, not ${accepted.join(' or ')}`);
        }
        return `k = ${recommended}, ${confidence} confidence`;
      },
    }),
  );
}
