import { checkAgreement, type Engines } from '../../src/export/testing/agreement';
import { caseOf, SEEDS } from '../../src/export/testing/cases';
import type { Check } from './check';
import { withPython } from './interpreter';
import { startPostgres } from './postgres';

async function agree(engines: Engines): Promise<string> {
  let queries = 0;
  for (const seed of SEEDS) {
    const { rule } = await checkAgreement(caseOf(seed), engines).catch((error: Error) => {
      throw new Error(`Seed ${seed}: ${error.message}`, { cause: error });
    });
    if (rule.kind !== 'neighbors') queries++;
  }
  return `the app's clusters in ${engines.python ? SEEDS.length : queries} generated cases`;
}

/** The property test of src/export, with the two engines that `npm test` cannot count on. */
export function agreementChecks(): Check[] {
  return [
    {
      part: 'agreement',
      name: 'PostgreSQL',
      async run() {
        const server = await startPostgres();
        return agree({ databases: [server] }).finally(() => server.close());
      },
    },
    {
      part: 'agreement',
      name: 'Python',
      run: () => withPython((python) => agree({ databases: [], python })),
    },
  ];
}
