import { sweep } from '../../../assess/sweep';
import { findingsOf } from '../../../assess/teaching/findings';
import { methodFor } from '../../../cluster/methods';
import { finish } from '../../../cluster/run';
import { localCrew } from '../../../core/crew';
import { flatOut } from '../../../core/pace';
import { generate } from '../../../datasets/generate';
import { loadSample } from '../../../datasets/samples';
import { prepare } from '../../../features/prepare';
import {
  featureSettings,
  fitSettings,
  kFor,
  readOptions,
  sweepSettings,
} from '../../../state/requests';
import { isGenerator } from '../../../state/settings';
import { readTable } from '../../../table/read';

export const workshop = { pace: flatOut, crew: localCrew() };

/** What the pipeline makes of these settings, without its workers. */
export async function analyse(settings) {
  const table = isGenerator(settings.data)
    ? generate(settings.data, settings)
    : (await readTable(await loadSample(settings.data), readOptions(settings), flatOut)).table;
  const prepared = await prepare(table, featureSettings(settings), flatOut);
  const { matrix } = prepared;
  const curves = settings.sweep
    ? await sweep(matrix, sweepSettings(settings), workshop, () => {})
    : null;
  const fit = fitSettings(settings, kFor(settings, curves) ?? 1);
  const run = await finish((await methodFor(fit))(matrix, fit, workshop));
  return { ...findingsOf(prepared, run), sweep: curves, run, matrix, fit };
}
