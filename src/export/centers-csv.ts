import type { Feature } from '../prepare/prepared';
import { centerOf, describingFeatures, featureName } from '../prepare/transform';
import { addedColumns, unusedName } from './added-columns';
import { CsvWriter } from './csv';

/** The clusters' centres in the data's units. */
export interface Centers {
  columns: string[];
  centers: number[][];
}

/** `scaled` has one centre per cluster, in the scaled space. */
export function centersOf(features: Feature[], scaled: ArrayLike<number>[]): Centers {
  return {
    columns: describingFeatures(features).map(featureName),
    centers: scaled.map((center) => centerOf(features, center).map(({ value }) => value)),
  };
}

/** One row per cluster. */
export function centersCsv({ columns, centers }: Centers, names: string[], sizes: number[]): Blob {
  const csv = new CsvWriter([...addedColumns(columns), unusedName('size', columns), ...columns]);
  centers.forEach((center, cluster) => {
    // A spreadsheet keeps 15 digits, and the rest are rounding error from scaling.
    const values = center.map((value) => Number(value.toPrecision(15)));
    csv.add([
      String(cluster),
      csv.text(names[cluster]),
      ...[sizes[cluster], ...values].map(String),
    ]);
  });
  return csv.finish();
}
