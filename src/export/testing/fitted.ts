import { flatOut } from '../../core/pace';
import { localPool } from '../../core/pool';
import { Problem } from '../../core/problem';
import { reduceRows } from '../../embeddings/reduction';
import { finish, type Run } from '../../methods/run';
import { type FitSettings, methodOf } from '../../methods/settings';
import { groupTable, planGroups } from '../../prepare/group';
import { prepare } from '../../prepare/prepare';
import type { FeatureSettings } from '../../prepare/prepared';
import { readTable } from '../../table/read';
import type { ReadOptions, SourceFile } from '../../table/source';
import type { Assignment } from '../assign';
import { buildModel } from '../model';
import type { PythonParts } from '../python/files';

export const context = { pace: flatOut, pool: localPool() };

export interface Recipe {
  options: ReadOptions;
  group?: string;
  features: FeatureSettings;
  /** The number of principal components to cluster on, if any. */
  components?: number;
  fit: FitSettings;
}

/** Takes a file through the app's pipeline. `own` holds the clusters that the app shows. */
export async function clusterFile(
  file: SourceFile,
  { options, group, features, components, fit }: Recipe,
): Promise<PythonParts & { own: Assignment }> {
  const { table: read, reading } = await readTable(file, options, flatOut);
  const groups = group && (await planGroups(read, group, flatOut));
  const grouped = groups ? await groupTable(read, groups, flatOut) : read;
  const prepared = await prepare(grouped, features, flatOut);
  const reduction = components
    ? await reduceRows(prepared.matrix, { reduce: 'pca', components, seed: 0 }, flatOut)
    : undefined;
  const { matrix } = reduction ?? prepared;

  const method = await methodOf(fit.algo).fit();
  let settings = fit;
  const fitted = (): Promise<Run> => finish(method(matrix, settings, context));
  const run = await fitted().catch((error: unknown) => {
    // A method may refuse a distance.
    if (!(error instanceof Problem)) throw error;
    settings = { ...fit, metric: 'euclidean' };
    return fitted();
  });

  const { table, tableRows, resolved } = prepared;
  const source = { file, reading };
  const names = run.sizes.map((_, cluster) => `it's \${${cluster}}`);
  const certainty: Assignment['certainty'] =
    run.rule.kind === 'gaussians' ? { name: 'probability', values: run.strengths! } : undefined;
  return {
    model: buildModel({ table, source, prepared, reduction, run, names }),
    table,
    source,
    matrix,
    omit: resolved.omit,
    settings: { ...settings, ...run.resolved },
    outcome: run,
    own: { table, tableRows, labels: run.labels, certainty },
  };
}
