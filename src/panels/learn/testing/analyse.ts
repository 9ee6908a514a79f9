import { sweep } from '../../../choose/sweep';
import { findingsOf } from '../../../teaching/findings';
import { methodOf } from '../../../methods/settings';
import { finish } from '../../../methods/run';
import { localPool } from '../../../core/pool';
import { flatOut } from '../../../core/pace';
import { generate } from '../../../datasets/generate';
import { readSample } from '../../../datasets/samples';
import { prepare } from '../../../prepare/prepare';
import { readOptions } from '../../../workspace/reading';
import { featureSettings, fitSettings, kFor, sweepSettings } from '../../../workspace/requests';
import { isGenerator } from '../../../workspace/settings';
import { readTable } from '../../../table/read';
import '../../../table/testing/canvas';

const read = (file, options) => readTable(file, options, flatOut);

export const context = { pace: flatOut, pool: localPool() };

/** What the pipeline makes of these settings, without its workers. */
export async function analyse(settings) {
  const table = isGenerator(settings.data)
    ? generate(settings.data, settings)
    : (await readSample({ name: settings.data, options: readOptions(settings) }, read)).table;
  const prepared = await prepare(table, featureSettings(settings), flatOut);
  const { matrix } = prepared;
  const curves = settings.sweep
    ? await sweep(matrix, sweepSettings(settings), context, () => {})
    : null;
  const fit = fitSettings(settings, kFor(settings, curves) ?? 1);
  const run = await finish((await methodOf(fit.algo).fit())(matrix, fit, context));
  return { ...findingsOf(prepared, run), sweep: curves, run, matrix, fit };
}
