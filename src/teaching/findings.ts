import { min, variance } from 'd3-array';
import { total } from '../methods/kmeans/geometry';
import type { Run } from '../methods/run';
import type { Prepared } from '../prepare/prepared';
import { featureName } from '../prepare/transform';
import { agreement, type Agreement } from '../metrics/agreement';

/** What a lesson can quote about a run on its own small data. */
export interface Findings extends Pick<Run, 'k' | 'sse' | 'iterations' | 'distances'> {
  rows: number;
  noise: number;
  /** The lowest probability of a row's own cluster, and how many rows are under 90%. */
  weakest: number;
  doubtful: number;
  /** Each feature's share of the squared distances between rows. */
  shares: { name: string; share: number }[];
  /** The rows that changed cluster in each assignment after the first. */
  changes: number[];
  known: (Agreement & { names: string[] }) | null;
}

export function findingsOf({ matrix, features, known }: Prepared, run: Run): Findings {
  const { k, sse, iterations, distances, labels, steps, strengths = new Float64Array() } = run;
  const variances = features.map(
    (_, j) => variance(matrix.values.filter((_value, at) => at % matrix.dims === j)) ?? 0,
  );
  return {
    k,
    sse,
    iterations,
    distances,
    rows: matrix.rows,
    noise: matrix.rows - total(run.sizes),
    weakest: min(strengths) ?? 1,
    doubtful: strengths.filter((strength) => strength < 0.9).length,
    shares: features.map((feature, j) => ({
      name: featureName(feature),
      share: variances[j] / total(variances),
    })),
    changes: steps
      .filter(({ kind }) => kind === 'assign')
      .slice(1)
      .map(({ sentence }) => Number(sentence.params?.count)),
    known: known && { ...agreement(labels, k, known), names: known.levels },
  };
}
