import type { JobContext } from '../../core/pool';
import type { Metric } from '../../core/distance';
import type { Matrix } from '../../core/matrix';
import { type Pace, stage } from '../../core/pace';
import { Problem } from '../../core/problem';
import { evenlySpaced } from '../shared/drawing';
import { type Estimate, rounded } from '../shared/lengths';
import { drawRows, rankedDistances, sampleOf } from '../../spatial/sample';
import { spaceOf } from '../../spatial/space';
import { Tree } from '../../spatial/tree';
import { quantile, surveyEps } from './eps-survey';

const PROBES = 2000;
const PLOTTED = 400;

export interface KDistances {
  minPts: number;
  /** Evenly spaced quantiles of the distance to the minPts-th nearest row, itself included. */
  sorted: Float64Array;
  /** The default eps. */
  suggested: number;
  /** The rows measured. Each is measured against all rows. */
  sampleSize: number;
}

interface EpsEstimate extends Estimate {
  /** Sorted. */
  distances: Float64Array;
}

/** The plot, the default and a run's advice all ask for this, again at every drag of eps. */
const remembered = new WeakMap<Matrix, Map<string, EpsEstimate>>();

/** Grows with the rows, because chance clumps in the thin edge of a cluster do too. */
export function defaultMinPts(rows: number): number {
  return Math.min(Math.ceil(rows / 3) + 1, rows, 250, Math.max(4, Math.round(Math.sqrt(rows) / 4)));
}

export function requireMinPts(minPts: number): void {
  if (!Number.isInteger(minPts) || minPts < 1) throw new Problem('dbscan.badMinPts', { minPts });
}

async function sortedDistances(tree: Tree, minPts: number, pace: Pace): Promise<Float64Array> {
  const rows = drawRows(tree.space.rows, PROBES);
  return (await rankedDistances(tree, rows, minPts, pace)).sort();
}

/** A large table is surveyed on a sample, and the answer shrunk as its k-distances shrink. */
async function survey(
  tree: Tree,
  minPts: number,
  distances: Float64Array,
  pace: Pace,
): Promise<Estimate> {
  const quiet = stage(pace, 0);
  const sample = (await sampleOf(tree, tree.space.dims <= 4 ? 6000 : 2000, quiet)).tree;
  const sampleMinPts =
    sample === tree ? minPts : Math.min(minPts, defaultMinPts(sample.space.rows));
  const sparse = sample === tree ? distances : await sortedDistances(sample, sampleMinPts, quiet);
  const found = await surveyEps(sample, sampleMinPts, sparse, pace);
  const shrink = (eps: number): number => {
    const share = Math.min(0.98, sparse.filter((value) => value <= eps).length / sparse.length);
    const factor = quantile(distances, share) / quantile(sparse, share);
    return factor > 0 && factor < Infinity ? rounded(eps * factor) : eps;
  };
  return { best: shrink(found.best), split: found.split && shrink(found.split) };
}

export async function estimateEps(
  matrix: Matrix,
  minPts: number,
  metric: Metric,
  pace: Pace,
  built?: Tree,
): Promise<EpsEstimate> {
  const known = remembered.get(matrix) ?? new Map<string, EpsEstimate>();
  remembered.set(matrix, known);
  const key = `${metric} ${minPts}`;
  const earlier = known.get(key);
  if (earlier) return earlier;

  const building = stage(pace, 0, 0.3);
  const tree = built ?? (await Tree.build(await spaceOf(matrix, metric, building), building));
  const distances = await sortedDistances(tree, minPts, stage(pace, 0.3, 0.6));
  const estimate = { distances, ...(await survey(tree, minPts, distances, stage(pace, 0.6, 1))) };
  known.set(key, estimate);
  return estimate;
}

/** The k-distance curve: a row is a core point once eps reaches its value. */
export async function kDistances(
  matrix: Matrix,
  { minPts: given, metric }: { minPts: number | null; metric: Metric },
  { pace }: JobContext,
): Promise<KDistances> {
  const minPts = given ?? defaultMinPts(matrix.rows);
  requireMinPts(minPts);
  const { distances, best } = await estimateEps(matrix, minPts, metric, pace);
  const sorted = Float64Array.from(evenlySpaced(0, distances.length, PLOTTED), (i) => distances[i]);
  return { sorted, minPts, suggested: best, sampleSize: distances.length };
}
