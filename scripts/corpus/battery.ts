import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { max, mean } from 'd3-array';
import { adjustedRandOf } from '../../src/metrics/agreement';
import { type Check, expectedIn } from './check';
import type { Report, Site } from './site';

const LEAST_MEAN = 0.8;
const LEAST_CONFIDENT = 1 / 3;
const LEAST_RIGHT = 0.9;
/** A verdict with another k than the references' is right all the same from this index. */
const RIGHT_FROM = 0.9;

interface Score {
  index: number;
  confident: boolean;
  right: boolean;
  /** Every third set, in order of name, is scored apart so that it can be kept aside while tuning. */
  heldOut: boolean;
}

/** The best adjusted Rand index over the reference labellings, in which 0 marks noise. */
function bestIndex({ k, labels }: Report['result'], path: string): number {
  const rows = readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(',').map(Number));
  const found = { k, labels: Int32Array.from(labels, (label) => label ?? -1) };
  return max(rows[0].keys(), (column) => {
    const known = Int32Array.from(rows, (row) => row[column] - 1);
    return adjustedRandOf(found, { k: max(known)! + 1, labels: known });
  })!;
}

function demand(met: boolean, summary: string): string {
  if (!met) throw new Error(summary);
  return summary;
}

/** Opens each labelled set with its link and nothing else. The last rows judge the scores together. */
export function batteryChecks(corpus: string, site: Site): Check[] {
  const folder = join(corpus, 'battery');
  const sets = expectedIn<{ link: string; k: number[] }>(folder).sort(([a], [b]) =>
    a < b ? -1 : 1,
  );
  if (sets.length === 0) return [];
  const scores: Score[] = [];
  const perSet = sets.map(([file, { link, k }], place) => ({
    name: file,
    async run() {
      const { result, chooseK } = (await site.open(join(folder, file), link)).report;
      const index = bestIndex(result, join(folder, file.replace(/csv$/, 'labels.csv')));
      const { method, recommended, structure, confidence } = chooseK;
      if (result.algo !== method) throw new Error(`${result.algo} ran in place of ${method}`);
      const right = k.includes(recommended) || index >= RIGHT_FROM;
      scores.push({ index, right, confident: confidence === 'high', heldOut: place % 3 === 2 });
      return `${index.toFixed(2)}  ${method}, k = ${recommended} (${k.join(' or ')}), ${structure}, ${confidence}`;
    },
  }));
  const meanOf = (some: Score[]): number => mean(some, ({ index }) => index) ?? 0;
  const together = [
    {
      name: 'mean index',
      async run() {
        const aside = meanOf(scores.filter(({ heldOut }) => heldOut));
        const summary = `${meanOf(scores).toFixed(3)} on ${scores.length} sets; ${aside.toFixed(3)} on every third`;
        return demand(scores.length === sets.length && meanOf(scores) >= LEAST_MEAN, summary);
      },
    },
    {
      name: 'high confidence',
      async run() {
        const confident = scores.filter((score) => score.confident);
        const right = confident.filter((score) => score.right).length;
        return demand(
          confident.length >= LEAST_CONFIDENT * sets.length &&
            right >= LEAST_RIGHT * confident.length,
          `on ${confident.length} of ${sets.length} sets, and right on ${right}`,
        );
      },
    },
  ];
  return [...perSet, ...together].map((check) => ({ ...check, part: 'battery' }));
}
