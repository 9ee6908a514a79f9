import { nearestCenters } from '../cluster/kmeans/nearest';
import type { Workshop } from '../core/crew';
import { applyFeatures } from '../features/transform';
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
  workshop: Workshop,
): Promise<Assignment> {
  const { matrix, tableRows } = await applyFeatures(table, model.features, workshop.pace);
  const centers = Float64Array.from(model.centers.flat());
  return { tableRows, labels: await nearestCenters(matrix, centers, model.metric, workshop) };
}
