import type { JobContext } from '../../core/pool';
import { type Matrix, rowOf, takeRows } from '../../core/matrix';
import type { Random } from '../../core/random';
import { withLocalRows, withRows } from '../kmeans/engine/lease';
import type { Rows } from '../kmeans/engine/rows';
import { possibleCenters } from '../kmeans/seeding';
import { lloyd, updatedCenters } from '../kmeans/lloyd';
import { bestStart } from '../kmeans/search';
import type { FitSettings } from '../settings';

/** The starts of a larger cluster are tried on a sample of this size. */
const SAMPLE_ROWS = 1024;
/** Such a cluster's Lloyd run ends once an iteration gains less than this share of its cost. */
const LEAST_GAIN = 1e-4;

/** The best way found to cut a cluster in two. */
export interface Halves {
  /** Two centres: a row belongs to the half whose centre is nearer. */
  divider: Float64Array;
  /** The halves' own centres, which differ from the divider if Lloyd ended early. */
  centers: Float64Array;
  sizes: number[];
  costs: number[];
  /** 0 or 1 for each of the cluster's rows. */
  sides: Int32Array;
  distances: number;
}

async function startOn(rows: Rows, settings: FitSettings, random: Random): Promise<Float64Array> {
  return (await bestStart(rows, settings, 2, random)).centers;
}

/** The centre and cost of all the rows as one cluster. */
export function wholeOf(
  matrix: Matrix,
  { metric }: FitSettings,
  context: JobContext,
): Promise<{ center: Float64Array; cost: number }> {
  return withRows(matrix, { metric, k: 2 }, context, async (rows) => {
    const centers = rowOf(rows.matrix, 0).slice();
    const assigned = await rows.assign({ centers, bounds: false, fresh: true });
    const center = await updatedCenters(rows, assigned, centers);
    const [cost] = await rows.costs(center);
    return { center, cost };
  });
}

/** Undefined if the rows are all one point. */
export async function halve(
  matrix: Matrix,
  given: FitSettings,
  starts: number,
  random: Random,
  context: JobContext,
): Promise<Halves | undefined> {
  const { metric, bounds } = given;
  const job = { metric, k: 2 };
  const restarts = Math.max(starts, given.restarts);
  const settings: FitSettings = { ...given, init: 'greedy', restarts };

  return withRows(matrix, job, context, async (rows) => {
    const different = await possibleCenters(rows, 2);
    if (different.length < 2) return undefined;
    let divider: Float64Array;
    if (matrix.rows <= 2 * SAMPLE_ROWS) {
      divider = await startOn(rows, settings, random);
    } else {
      const sample = takeRows(matrix, [...different, ...random.sample(matrix.rows, SAMPLE_ROWS)]);
      const start = await withLocalRows(sample, metric, context.pace, (few) =>
        startOn(few, settings, random),
      );
      const enough = (cost: number, gain: number): boolean => gain < LEAST_GAIN * cost;
      divider = (await lloyd(rows, start, settings, { enough })).centers;
    }
    const assigned = await rows.assign({ centers: divider, bounds, fresh: false });
    if (assigned.sizes.includes(0)) return undefined;
    const centers = await updatedCenters(rows, assigned, divider);
    const costs = await rows.costs(centers);
    const sides = await rows.labels();
    return { divider, centers, sizes: assigned.sizes, costs, sides, distances: rows.distances };
  });
}
