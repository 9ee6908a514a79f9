import { columnFinder } from '../prepare/columns';
import { signedLog } from '../prepare/statistics';
import type { NumberColumn } from '../table/table';
import { drawnRange } from './distribution';
import { type Clustered, groupingOf } from './groups';
import type { Profile } from './profile';
import { sampleGroups } from './sample';

const MOST_COLUMNS = 4;
const SAMPLED_ROWS = 700;
const LEAST_SAMPLED_A_GROUP = 5;

export interface ScatterColumn {
  name: string;
  /** It was clustered on a log scale, and so its values and range are logarithms. */
  log: boolean;
  values: Float64Array;
  low: number;
  high: number;
}

export interface ScatterSample {
  /** The cluster of each row drawn. */
  labels: Int32Array;
  columns: ScatterColumn[];
}

/** The number columns that separate best, on a sample of rows. Those used come first. */
export function scatterSample(clustered: Clustered, profile: Profile): ScatterSample {
  const { table, prepared, run } = clustered;
  const { rows } = sampleGroups(groupingOf(clustered), SAMPLED_ROWS, LEAST_SAMPLED_A_GROUP);
  const columns = profile.columns
    .filter((column) => column.type === 'number')
    .sort((a, b) => Number(b.used) - Number(a.used))
    .slice(0, MOST_COLUMNS)
    .map(({ name, log }) => {
      const cells = (columnFinder(table)(name) as NumberColumn).values;
      const drawn = Float64Array.from(rows, (row) => cells[prepared.tableRows[row]]);
      const values = log ? drawn.map(signedLog) : drawn;
      return { name, log, values, ...drawnRange(values) };
    });
  return { labels: rows.map((row) => run.labels[row]), columns };
}
