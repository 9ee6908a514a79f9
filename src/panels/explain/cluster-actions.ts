import { create } from 'zustand';
import type { RowOrder } from '../../profiles/rows/listing';
import { raiseError } from '../../workspace/alerts';
import { useAnalysis } from '../../workspace/analysis';
import { namedClustersOf, renameCluster } from '../../workspace/names';
import { mainScene } from '../../workspace/presenter';
import { useUi } from '../../workspace/ui';
import { ask } from '../../workers/client';

export const TABLE_ORDER: RowOrder = { by: 'row', descending: false };
export const PRESETS = {
  typical: { by: 'distance', descending: false },
  doubtful: { by: 'margin', descending: false },
} satisfies Record<string, RowOrder>;

/** How the table of rows is set. It outlasts the tab, but not the data's table. */
export const useRowView = create(() => ({ order: TABLE_ORDER, search: '' }));

useAnalysis.subscribe(({ table }, before) => {
  if (table !== before.table) useRowView.setState(useRowView.getInitialState());
});

export async function selectCluster(runId: string, cluster: number): Promise<void> {
  const selection = await ask('explain', 'maskOfCluster', { runId, cluster });
  if (useAnalysis.getState().result?.id === runId)
    mainScene.setState({ selection, focusRow: null });
}

export async function showRows(runId: string, cluster: number, order: RowOrder): Promise<void> {
  await selectCluster(runId, cluster);
  useRowView.setState({ order, search: '' });
  useUi.setState({ tab: 'rows' });
  document.getElementById('details-panel')?.focus();
}

async function matchNames(runId: string): Promise<void> {
  const given = namedClustersOf(useAnalysis.getState().inputs);
  const named = await ask('explain', 'matchNames', { runId, named: given });
  const { result, inputs } = useAnalysis.getState();
  if (result?.id !== runId) return;
  if (namedClustersOf(inputs) !== given) return matchNames(runId);
  useAnalysis.setState({ result: { ...result, named } });
}

let namedDuringFit = false;

// A fit that began before a name was typed knows nothing of that name.
useAnalysis.subscribe(({ result }, before) => {
  if (!namedDuringFit || !result || result.id === before.result?.id) return;
  namedDuringFit = false;
  matchNames(result.id).catch(raiseError);
});

export function nameCluster(cluster: number, name: string): void {
  namedDuringFit ||= useAnalysis.getState().busy;
  renameCluster(cluster, name);
}
