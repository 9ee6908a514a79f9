import type { Matrix } from '../../core/matrix';
import { stage } from '../../core/pace';
import type { JobContext } from '../../core/pool';
import { spaceOf } from '../../spatial/space';
import { type SpanningTree, spanningTree } from '../../spatial/spanning-tree';
import { Tree } from '../../spatial/tree';
import type { FitSettings } from '../settings';
import { Held } from '../shared/held';
import { type Merges, mergesAlong } from '../shared/merges';
import { type Sizes, sizesFor } from './choice';
import { condense, type CondensedTree } from './condense';

interface Reachability {
  span: SpanningTree;
  merges: Merges;
}

/** All that HDBSCAN works out before it chooses clusters. */
export type DensityTree = Reachability & CondensedTree & Sizes;

const spans = new Held<Reachability>();
const trees = new Held<DensityTree>();

export function treeOf(
  matrix: Matrix,
  settings: FitSettings,
  { pace, pool }: JobContext,
): Promise<DensityTree> {
  const { metric } = settings;
  const sizes = sizesFor(matrix.rows, settings);
  const { minClusterSize, minSamples } = sizes;
  const reach = async (): Promise<Reachability> => {
    const index = await Tree.build(
      await spaceOf(matrix, metric, stage(pace, 0)),
      stage(pace, 0, 0.05),
    );
    const span = await spanningTree(index, minSamples, { pace: stage(pace, 0.05, 0.95), pool });
    return { span, merges: await mergesAlong(span, pace) };
  };
  return trees.get(matrix, [metric, minSamples, minClusterSize], async () => {
    const found = await spans.get(matrix, [metric, minSamples], reach);
    return { ...found, ...sizes, ...(await condense(found.merges, minClusterSize, pace)) };
  });
}
