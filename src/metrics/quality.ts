import type { Method } from '../methods/run';
import type { FitSettings } from '../methods/settings';
import type { JobContext } from '../core/pool';
import { takeRows, type Matrix } from '../core/matrix';
import { Random } from '../core/random';
import { clusteredRows, restrict, type Partition } from './partition';
import { affordableRows } from './sample';
import { scoresOf, type Scores } from './scores';
import { meanSilhouette, silhouettes } from './silhouette';
import { stability, type Stability } from './stability';

const EXACT_ROWS = 20_000;
/** Silhouettes cost rows squared times columns, so tables wider than this get fewer rows. */
const EXACT_DIMS = 32;
const PLOTTED_ROWS = 100;

export interface ClusterSilhouettes {
  /** The cluster's rows that were scored. */
  rows: number;
  mean: number | null;
  /** Highest first. A large cluster keeps evenly spaced ranks, both ends included. */
  sorted: number[];
}

export interface Quality extends Scores {
  /** The mean over clustered rows. Null when there is one cluster, or each row is its own. */
  silhouette: number | null;
  clusters: ClusterSilhouettes[];
  /** Rows behind the silhouettes. The other scores use every clustered row. */
  sampleSize: number;
  sampled: boolean;
  noiseShare: number;
  stability: Stability | null;
}

function summarize(scores: number[]): ClusterSilhouettes {
  const ascending = Float64Array.from(scores).sort();
  const mean = meanSilhouette(ascending);
  const length = mean === null ? 0 : Math.min(PLOTTED_ROWS, scores.length);
  const stride = (scores.length - 1) / Math.max(1, length - 1);
  const sorted = Array.from({ length }, (_none, i) => ascending[Math.round(i * stride)]).reverse();
  return { rows: scores.length, mean, sorted };
}

/** How good any method's clusters are. With `refit`, the method that made them, also how stable. */
export async function clusterQuality(
  matrix: Matrix,
  run: Partition,
  settings: FitSettings,
  refit: Method | null,
  context: JobContext,
): Promise<Quality> {
  const clustered = clusteredRows(run);
  const most = affordableRows(EXACT_ROWS * Math.sqrt(EXACT_DIMS / matrix.dims), 500, EXACT_ROWS);
  const rows = new Random(settings.seed).sample(clustered.length, most).map((i) => clustered[i]);
  const { labels } = restrict(run, rows);
  const scores = await silhouettes(takeRows(matrix, rows), labels, run.k, settings.metric, context);

  const byCluster = Array.from({ length: run.k }, (): number[] => []);
  labels.forEach((cluster, i) => byCluster[cluster].push(scores[i]));
  return {
    ...(await scoresOf(matrix, run, context.pace)),
    silhouette: meanSilhouette(scores),
    clusters: byCluster.map(summarize),
    sampleSize: rows.length,
    sampled: rows.length < clustered.length,
    noiseShare: 1 - clustered.length / matrix.rows,
    stability: refit && (await stability(matrix, run, settings, refit, context)),
  };
}
