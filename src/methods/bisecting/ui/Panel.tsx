import type { ReactNode } from 'react';
import { useT } from '../../../workspace/appearance';
import { useWork, useClusterName } from '../../../workspace/context';
import { ChartFigure, type ChartTable } from '../../../views/charts/ChartFigure';
import { SplitTree } from '../../../views/charts/SplitTree';
import { layOutTree } from '../../../views/charts/tree-layout';
import '../../../panels/compare/compare.css';

export function Panel(): ReactNode {
  const t = useT();
  const nameOf = useClusterName();
  const result = useWork((state) => state.result);
  const stale = useWork(({ activity }) => activity?.phase === 'clustering');
  const step = useWork((state) => state.step);
  if (!result?.tree) return null;

  const layout = layOutTree(result.tree, step);
  const leaves = layout.nodes.filter(({ leaf }) => leaf);
  const table = (): ChartTable => ({
    head: [t('compare.cluster'), t('compare.size'), 'SSE'],
    rows: leaves.map(({ branch }) => [nameOf(branch.cluster), branch.size, branch.sse]),
  });
  return (
    <div className="compare-answer" data-stale={stale}>
      <ChartFigure
        name="tree"
        title={t('compare.tree')}
        finding={t('compare.leaves', { count: leaves.length })}
        table={table}
      >
        <SplitTree
          layout={layout}
          slots={result.identities.map(({ slot }) => slot)}
          label={t('compare.treeLabel')}
        />
      </ChartFigure>
    </div>
  );
}
