import { afterAll, expect, test } from 'vitest';
import { checkAgreement } from './testing/agreement';
import { caseOf, SEEDS } from './testing/cases';
import { startDuckDb } from './testing/databases';

const database = await startDuckDb();
afterAll(() => database.close());

// `npm run corpus` puts the same cases to PostgreSQL and Python.
test('the app, the saved model and SQL give every row of generated tables the same cluster', async () => {
  const covered = new Set();
  for (const seed of SEEDS) {
    const model = await checkAgreement(caseOf(seed), { databases: [database] }).catch((error) => {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    });
    const flags = model.features.flatMap((feature) => [
      feature.type,
      ...['log', 'byRow', 'step'].filter((flag) => feature[flag]),
    ]);
    const totals = model.groups?.totals.map((total) => total.as) ?? [];
    const parts = ['mostMissing', 'projection'].filter((part) => model[part]);
    for (const each of [model.rule.kind, ...flags, ...totals, ...parts]) covered.add(each);
  }
  const wanted = `centers splits gaussians neighbors projection mostMissing
    number ordered level sphere log byRow step count sum mean first daysSince`;
  expect(wanted.split(/\s+/).filter((each) => !covered.has(each))).toEqual([]);
}, 120_000);
