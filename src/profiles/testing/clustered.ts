import type { FeatureSettings } from '../../prepare/prepared';
import { type Cells, prepareWith, tableOf } from '../../prepare/testing/tables';
import { meansOf } from '../../metrics/partition';

/** An unscaled table with the given labels, one per row used, and their means as centres. */
export async function clusteredBy(
  labelList: number[],
  cells: Record<string, Cells>,
  settings: Partial<FeatureSettings> = {},
) {
  const table = tableOf(cells);
  const prepared = await prepareWith(table, { scale: 'none', missing: 'drop', ...settings });
  const labels = Int32Array.from(labelList);
  const k = Math.max(...labels) + 1;
  const { sizes, means } = meansOf(prepared.matrix, { k, labels });
  const run = { k, labels, sizes: [...sizes], centers: means.values };
  return { table, prepared, run, settings: { metric: 'euclidean' as const } };
}
