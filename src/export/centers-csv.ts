import { featureName, toDataUnits } from '../prepare/transform';
import { addedColumns, unusedName } from './added-columns';
import { CsvWriter } from './csv';
import type { Model } from './model';

/** One row per cluster, in the data's units. */
export function centersCsv({ features, centers, names }: Model, sizes: number[]): Blob {
  const columns = features.map(featureName);
  const csv = new CsvWriter([...addedColumns(columns), unusedName('size', columns), ...columns]);
  centers.forEach((center, cluster) => {
    // A spreadsheet keeps 15 digits, and the rest are rounding error from scaling.
    const values = toDataUnits(features, center).map((value) => Number(value.toPrecision(15)));
    csv.add([
      String(cluster),
      csv.text(names[cluster]),
      ...[sizes[cluster], ...values].map(String),
    ]);
  });
  return csv.finish();
}
