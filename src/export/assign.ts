import { nearestCenters } from '../methods/kmeans/nearest';
import type { JobContext } from '../core/pool';
import { applyFeatures } from '../prepare/transform';
import type { Table } from '../table/table';
import type { Model } from './model';

/** The clusters of a table's rows. */
export interface Assignment {
  /** The table row behind each label, ascending. Other rows were left out. */
  tableRows: Int32Array;
  labels: Int32Array;
}

/** Gives each row of another table its nearest centre; a tie goes to the lowest cluster. */
export async function assignRows(
  model: Model,
  table: Table,
  context: JobContext,
): Promise<Assignment> {
  const { matrix, tableRows } = await applyFeatures(table, model.features, context.pace);
  const centers = Float64Array.from(model.centers.flat());
  return { tableRows, labels: await nearestCenters(matrix, centers, model.metric, context) };
}
