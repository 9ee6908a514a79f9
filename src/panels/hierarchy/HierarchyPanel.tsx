import type { ReactNode } from 'react';
import { NOISE } from '../../methods/run';
import { useT } from '../../workspace/appearance';
import { useClusterName, useWork, useWorkspace } from '../../workspace/context';
import type { Result } from '../../workspace/state';
import { ChartFigure, type ChartTable } from '../../views/charts/ChartFigure';
import { CondensedTree } from '../../views/trees/CondensedTree';
import { Dendrogram } from '../../views/trees/Dendrogram';
import { TREE_HEIGHT } from '../../views/trees/tree-chart';
import { useCurrentK, useMostK } from '../choose-k/KControl';
import { useJob } from '../controls/use-job';

/** The tree that a result was cut from, kept in step with k, the timeline and the selection. */
export function HierarchyPanel({ result }: { result: Result }): ReactNode {
  const { ask, chooseK, select, raiseError } = useWorkspace();
  const t = useT();
  const nameOf = useClusterName();
  const k = useCurrentK() ?? result.k;
  const mostK = useMostK();
  const step = useWork((state) => state.step);
  const selection = useWork((state) => state.selection);
  const rowNames = useWork(({ projection }) => projection?.pointNames);
  const runId = result.id;
  // Colours travel with the tree, so that they match it while the next one is on its way.
  const { value } = useJob(`${runId} ${selection?.version}`, async (signal) => ({
    hierarchy: await ask('hierarchy', 'hierarchy', { runId, mask: selection?.mask }, { signal }),
    slots: result.identities.map(({ slot }) => slot),
  }));
  if (!value) return <div style={{ height: `${TREE_HEIGHT}rem` }} />;

  const { branches, levels, measure } = value.hierarchy;
  const shared = {
    ...value,
    level: levels[step] ?? null,
    onSelect: (branch: number): void =>
      void ask('hierarchy', 'maskOfBranch', { runId, branch }).then(select, raiseError),
  };
  const table = (): ChartTable => ({
    head: ['k', t(`hierarchy.${measure}`), t('hierarchy.sides'), t('compare.cluster')],
    rows: branches.flatMap(({ parent, size }, index) => {
      if (index % 2 === 0) return [];
      const { height, cluster } = branches[parent!];
      const sides = t('hierarchy.sizes', { first: size, second: branches[index + 1].size });
      return [[(index + 3) / 2, height, sides, cluster === NOISE ? '' : nameOf(cluster)]];
    }),
  });
  const condensed = measure === 'density';
  return (
    <ChartFigure
      name="tree"
      title={t(condensed ? 'hierarchy.condensed' : 'hierarchy.dendrogram')}
      finding={t(condensed ? 'hierarchy.area' : 'hierarchy.drag')}
      table={table}
    >
      {condensed ? (
        <CondensedTree {...shared} />
      ) : (
        <Dendrogram {...shared} k={k} mostK={mostK} onCut={chooseK} rowNames={rowNames} />
      )}
    </ChartFigure>
  );
}
