import { verdictOf } from '../../src/choose/testing/sweeping';
import { FAMILIES, suiteTable } from '../../src/choose/testing/tables';
import type { Check } from './check';

/** Lower seeds are for tuning. */
const FIRST_SEED = 30;
const SEEDS = 30;
const LEAST_RIGHT = 175;

/** The verdict on seeded tables of noise and of separate clusters, whose k is known. */
export function generatedChecks(): Check[] {
  async function run(): Promise<string> {
    const families = Object.keys(FAMILIES);
    const wrong: string[] = [];
    for (const family of families) {
      for (let seed = FIRST_SEED; seed < FIRST_SEED + SEEDS; seed++) {
        const { k, matrix } = suiteTable(family, seed);
        const { recommended } = await verdictOf(matrix);
        if (recommended !== k) wrong.push(`${family} ${seed}: ${recommended}, not ${k}`);
      }
    }
    const tables = SEEDS * families.length;
    const summary = [`right on ${tables - wrong.length} of ${tables}`, ...wrong].join('; ');
    if (tables - wrong.length < LEAST_RIGHT) throw new Error(summary);
    return summary;
  }
  return [{ part: 'generated', name: 'seeded tables', run }];
}
