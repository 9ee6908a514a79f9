import type { RowOrder } from '../../profiles/rows/listing';
import type { Workspace } from '../../workspace/workspace';

export const PRESETS = {
  typical: { by: 'distance', descending: false },
  doubtful: { by: 'margin', descending: false },
} satisfies Record<string, RowOrder>;

/** Selects rows of a run, unless another run is on screen by the time that they are known. */
export async function selectInRun(
  { getState, select, focusOn }: Workspace,
  runId: string,
  rows: Promise<Uint8Array>,
): Promise<void> {
  const mask = await rows;
  if (getState().result?.id !== runId) return;
  select(mask);
  focusOn(null);
}

export function selectCluster(workspace: Workspace, runId: string, cluster: number): Promise<void> {
  return selectInRun(
    workspace,
    runId,
    workspace.ask('explain', 'maskOfCluster', { runId, cluster }),
  );
}

export async function showRows(
  workspace: Workspace,
  runId: string,
  cluster: number,
  rowOrder: RowOrder,
): Promise<void> {
  await selectCluster(workspace, runId, cluster);
  workspace.arrange({ tab: 'rows', rowOrder });
  document.getElementById('details-panel')?.focus();
}
