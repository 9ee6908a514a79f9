import { NOISE } from '../methods/run';
import type { Pace } from '../core/pace';
import { inBlocks } from '../core/blocks';
import { signedExp, signedLog } from '../prepare/statistics';
import type { Measure } from '../table/notation';
import type { Grouping } from './groups';

/** Arrays have one entry per group. Missing cells are skipped, and NaN means that all are. */
export interface NumberProfile {
  type: 'number';
  /** The share of the variance among clustered rows that lies between clusters (eta squared). */
  separation: number;
  /** Of every row used, in the data's units. */
  mean: number;
  means: number[];
  /** The column was clustered on a log scale, so its means are geometric, as the centres are. */
  log: boolean;
  total: number;
  totals: number[];
  measure?: Measure;
  /** For an ordered column, whose values are ranks from 1 among these. */
  levels?: string[];
  /** How many standard deviations each mean lies above that of every row. */
  scores: number[];
}

/** For each group and then the remaining rows, sums measured from `origin`. */
interface Sums {
  origin: number;
  counts: Float64Array;
  sums: Float64Array;
  squares: Float64Array;
}

async function sumsOf(
  values: Float64Array,
  log: boolean,
  { groups, places, labels, tableRows }: Grouping,
  pace: Pace,
): Promise<Sums> {
  // Measuring from one of the values keeps the precision of data far from zero.
  const first = values[tableRows.find((row) => !Number.isNaN(values[row])) ?? 0];
  const origin = log ? signedLog(first) : first;
  const [counts, sums, squares] = [0, 1, 2].map(() => new Float64Array(groups.length + 1));
  await inBlocks(labels.length, 1, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      const value = values[tableRows[row]];
      if (Number.isNaN(value)) continue;
      const offset = (log ? signedLog(value) : value) - origin;
      const place = places[labels[row] - NOISE];
      counts[place]++;
      sums[place] += offset;
      squares[place] += offset * offset;
    }
  });
  return { origin, counts, sums, squares };
}

function pooled(
  { counts, sums, squares }: Sums,
  places: number[],
): { mean: number; variance: number; count: number } {
  const total = (parts: Float64Array): number => places.reduce((sum, at) => sum + parts[at], 0);
  const count = total(counts);
  const mean = total(sums) / count;
  return { count, mean, variance: Math.max(0, total(squares) / count - mean ** 2) };
}

/** With `log`, means, scores and separation are on the log scale, as the clustering saw the column. */
export async function profileNumbers(
  values: Float64Array,
  log: boolean,
  grouping: Grouping,
  pace: Pace,
): Promise<NumberProfile> {
  const { groups } = grouping;
  const plain = await sumsOf(values, false, grouping, pace);
  const seen = log ? await sumsOf(values, true, grouping, pace) : plain;
  const meanAt = ({ sums, counts }: Sums, place: number): number => sums[place] / counts[place];
  const inUnits = (offset: number): number =>
    log ? signedExp(seen.origin + offset) : seen.origin + offset;
  const totalAt = (place: number): number => plain.sums[place] + plain.counts[place] * plain.origin;

  const everywhere = [...plain.counts.keys()];
  const all = pooled(seen, everywhere);
  const filled = [...groups.keys()].filter((at) => groups[at].cluster >= 0 && seen.counts[at] > 0);
  const clustered = pooled(seen, filled);
  const between = filled.reduce(
    (sum, at) => sum + seen.counts[at] * (meanAt(seen, at) - clustered.mean) ** 2,
    0,
  );
  return {
    type: 'number',
    separation: Math.min(1, between / (clustered.count * clustered.variance)) || 0,
    mean: inUnits(all.mean),
    means: groups.map((_group, at) => inUnits(meanAt(seen, at))),
    log,
    total: everywhere.reduce((sum, at) => sum + totalAt(at), 0),
    totals: groups.map((_group, at) => totalAt(at)),
    scores: groups.map((_group, at) =>
      all.variance > 0 ? (meanAt(seen, at) - all.mean) / Math.sqrt(all.variance) || 0 : 0,
    ),
  };
}
