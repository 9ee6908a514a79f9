// Scores the verdict, and each classic criterion, on seeded tables whose k is known.
// Usage: npx tsx scripts/verdict-suite.ts [tuning] [close]
// Change the rule while looking only at `tuning`; without it, the held-out half is scored.
// `close` moves the clusters nearer, until they touch. That band has no target.
import { sweepOf } from '../src/choose/testing/sweeping';
import { FAMILIES, suiteTable } from '../src/choose/testing/tables';

const SEEDS_PER_HALF = 30;
const TARGET = 0.95;

const firstSeed = process.argv.includes('tuning') ? 0 : SEEDS_PER_HALF;
const band = process.argv.includes('close') ? 'close' : 'clear';
const families = Object.keys(FAMILIES).filter(
  (family) => band === 'clear' || suiteTable(family, 0).k > 1,
);
const right: Record<string, Record<string, number>> = {};

for (const family of families) {
  for (let seed = firstSeed; seed < firstSeed + SEEDS_PER_HALF; seed++) {
    const { k, matrix } = suiteTable(family, seed, band);
    const { verdict, picks } = await sweepOf(matrix);
    const answers = {
      verdict: verdict!.recommended,
      gap: picks.gap,
      gapMaximum: picks.gapMaximum,
      silhouette: picks.silhouette,
      calinskiHarabasz: picks.calinskiHarabasz,
    };
    for (const row of [(right[family] ??= {}), (right.all ??= {})]) {
      for (const [name, answer] of Object.entries(answers)) {
        row[name] = (row[name] ?? 0) + Number(answer === k);
      }
    }
    if (answers.verdict !== k) {
      const table = `${family}, seed ${seed}, ${matrix.rows} x ${matrix.dims}`;
      console.log(`${table}: said ${answers.verdict} (${verdict!.confidence}), not ${k}`);
    }
  }
}

const tables = SEEDS_PER_HALF * families.length;
console.table(right);
console.log(`The verdict was right on ${right.all.verdict} of ${tables} tables.`);
if (band === 'clear' && right.all.verdict < TARGET * tables) process.exitCode = 1;
