import type { Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import type { JobContext } from '../core/pool';
import { scoresOn } from '../embeddings/pca';
import { applyRule } from '../methods/apply-rule';
import { groupTable } from '../prepare/group';
import { applyFeatures } from '../prepare/transform';
import type { Table } from '../table/table';
import type { Model, Projection } from './model';
import type { ClusteredRows } from './rows';

export type Assignment = Pick<ClusteredRows, 'table' | 'tableRows' | 'labels' | 'certainty'>;

function project(matrix: Matrix, { mean, axes }: Projection, pace: Pace): Promise<Matrix> {
  const components = axes.map((axis) => Float64Array.from(axis));
  return scoresOn(matrix, { mean: Float64Array.from(mean), components }, axes.length, pace);
}

/** Gives each row of another table its cluster. With groups, the rows are its IDs. */
export async function assignRows(
  { groups, features, mostMissing, projection, rule }: Model,
  read: Table,
  context: JobContext,
): Promise<Assignment> {
  const { pace } = context;
  const table = groups ? await groupTable(read, groups, pace) : read;
  const { matrix, tableRows } = await applyFeatures(table, features, pace, mostMissing);
  const clustered = projection ? await project(matrix, projection, pace) : matrix;
  const { labels, probabilities } = await applyRule(rule, clustered, context);
  const certainty = probabilities && { name: 'probability' as const, values: probabilities };
  return { table, tableRows, labels, certainty };
}
