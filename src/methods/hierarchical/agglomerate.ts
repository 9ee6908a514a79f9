import type { Metric } from '../../core/distance';
import type { Matrix } from '../../core/matrix';
import { stage } from '../../core/pace';
import type { JobContext } from '../../core/pool';
import type { MatrixLinkage } from '../../kernels/linkage';
import { spaceOf } from '../../spatial/space';
import { type Edges, spanningTree } from '../../spatial/spanning-tree';
import { Tree } from '../../spatial/tree';
import { type Merges, mergesAlong } from '../shared/merges';
import { followChains } from './chain';
import { distinctLeaves, type Leaves, rowLeaves, smallClusters } from './leaves';
import { MatrixLinker } from './matrix-linker';
import { WardLinker } from './ward-linker';

export type Linkage = MatrixLinkage | 'single';

/** Up to this many rows, Ward's method uses SciPy's matrix arithmetic, so that ties fall its way. */
const WARD_MATRIX_ROWS = 3000;

/** A whole tree, from which any number of clusters can be cut. */
export interface Agglomeration {
  merges: Merges;
  /** Per row. */
  leafOf: Int32Array;
  /** For each merge, a leaf from either side. Under single linkage they are the closest pair. */
  edges: Edges;
  /** False if the leaves are small K-means clusters. */
  exact: boolean;
}

/** The most distinct rows whose tree is exact. A k-d tree raises it where columns are few. */
export function exactLimit(linkage: Linkage, dims: number): number {
  const indexed = linkage === 'ward' || linkage === 'single';
  return Math.max(20_000, indexed ? Math.floor(1_000_000 / Math.max(2, dims) ** 2) : 0);
}

async function link(
  { points, sizes, leafOf }: Leaves,
  linkage: Linkage,
  metric: Metric,
  context: JobContext,
): Promise<Edges> {
  const { pace } = context;
  const quiet = stage(pace, 0);
  const space = await spaceOf(points, metric, quiet);
  if (linkage === 'single') return spanningTree(await Tree.build(space, quiet), 1, context);
  if (linkage !== 'ward' || leafOf.length <= WARD_MATRIX_ROWS) {
    return followChains(new MatrixLinker(space, sizes, linkage), points.rows, pace);
  }
  const linker = new WardLinker(space, sizes);
  await linker.pack(
    sizes.map((_, leaf) => leaf),
    quiet,
  );
  return followChains(linker, points.rows, pace);
}

export async function agglomerate(
  matrix: Matrix,
  linkage: Linkage,
  metric: Metric,
  { pace, pool }: JobContext,
): Promise<Agglomeration> {
  const quiet = stage(pace, 0);
  const limit = exactLimit(linkage, matrix.dims);
  const plain = matrix.rows <= (linkage === 'ward' ? WARD_MATRIX_ROWS : limit);
  let leaves = plain ? rowLeaves(matrix) : await distinctLeaves(matrix, quiet);
  const exact = leaves.points.rows <= limit;
  const start = exact ? 0 : 0.9;
  if (!exact)
    leaves = await smallClusters(await spaceOf(matrix, metric, quiet), stage(pace, 0, start));
  const edges = await link(leaves, linkage, metric, { pace: stage(pace, start, 1), pool });
  const merges = await mergesAlong(edges, stage(pace, 1), leaves.sizes);
  return { merges, leafOf: leaves.leafOf, edges, exact };
}
