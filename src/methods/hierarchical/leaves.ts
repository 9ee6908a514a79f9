import { type Matrix, takeRows } from '../../core/matrix';
import { type Pace, stage } from '../../core/pace';
import { distinctRows } from '../../spatial/distinct';
import { type Fitted, withFitter } from '../kmeans/fitter';
import { DEFAULT_FIT, MAX_K } from '../settings';

const SMALL_CLUSTERS = 2000;
const REGIONS = 40;
/** Small clusters need only be compact, which a few iterations achieve. */
const ROUGH_FIT = { refine: false, maxIter: 8 };

/** What a tree is built on: rows, groups of identical rows, or small clusters. */
export interface Leaves {
  points: Matrix;
  sizes: Int32Array;
  /** Per row. */
  leafOf: Int32Array;
}

function counted(points: Matrix, leafOf: Int32Array): Leaves {
  const sizes = new Int32Array(points.rows);
  for (let row = 0; row < leafOf.length; row++) sizes[leafOf[row]]++;
  return { points, sizes, leafOf };
}

export function rowLeaves(matrix: Matrix): Leaves {
  return counted(
    matrix,
    new Int32Array(matrix.rows).map((_, row) => row),
  );
}

export async function distinctLeaves(matrix: Matrix, pace: Pace): Promise<Leaves> {
  const { firsts, groups } = await distinctRows(matrix, pace);
  return counted(firsts.length === matrix.rows ? matrix : takeRows(matrix, firsts), groups);
}

function roughFit(matrix: Matrix, k: number, pace: Pace): Promise<Fitted> {
  return withFitter(matrix, pace, (fitter) => fitter.fit({ ...DEFAULT_FIT, ...ROUGH_FIT, k }));
}

/** K-means into regions and again within each, which costs far less than one fit with a large k. */
export async function smallClusters(matrix: Matrix, pace: Pace): Promise<Leaves> {
  const regions = await roughFit(matrix, REGIONS, stage(pace, 0));
  const members = regions.sizes.map((size) => new Int32Array(size));
  const filled = new Int32Array(regions.k);
  regions.labels.forEach((region, row) => (members[region][filled[region]++] = row));

  const { rows, dims } = matrix;
  const leafOf = new Int32Array(rows);
  const values = new Float64Array((SMALL_CLUSTERS + REGIONS) * dims);
  let count = 0;
  for (const [region, own] of members.entries()) {
    const k = Math.min(MAX_K, Math.ceil((SMALL_CLUSTERS * own.length) / rows));
    const fit = await roughFit(
      takeRows(matrix, own),
      k,
      stage(pace, 0.4 + (0.6 * region) / regions.k),
    );
    for (let i = 0; i < own.length; i++) leafOf[own[i]] = count + fit.labels[i];
    values.set(fit.centers, count * dims);
    count += fit.k;
    pace.progress(0.4 + (0.6 * (region + 1)) / regions.k);
  }
  return counted({ rows: count, dims, values: values.subarray(0, count * dims) }, leafOf);
}
