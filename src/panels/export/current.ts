import { availability, type ExportKind } from '../../export/availability';
import { fileStem } from '../../export/file-names';
import { type Message, message } from '../../messages/message';
import { useAppearance } from '../../workspace/appearance';
import type { Analysis, WorkspaceState } from '../../workspace/state';
import { clusterName } from '../../workspace/names';
import type { NamedRun } from '../../workers/jobs/export';

/** What an export is made from. */
export type Need = ExportKind | 'data' | 'plot' | 'result' | 'curves';

/** Why the analysis cannot give such an export, or null if it can. */
export function obstacle(
  need: Need,
  { data, projection, result, sweep }: Analysis,
): Message | null {
  if (!data) return message('export.noData');
  if (need === 'data') return null;
  if (need === 'plot') return projection ? null : message('export.noResult');
  if (need === 'curves') return sweep ? null : message('export.noCurves');
  if (!result) return message('export.noResult');
  const embedded = data.reduction?.name === 'umap';
  return need === 'result' ? null : availability({ ...result, embedded })[need];
}

export function clusterNames(state: WorkspaceState): string[] {
  const { t } = useAppearance.getState();
  return state.result?.sizes.map((_, cluster) => clusterName(state, cluster, t)) ?? [];
}

/** For an analysis that has a result. */
export function namedRun(analysis: WorkspaceState): NamedRun {
  return { runId: analysis.result!.id, names: clusterNames(analysis) };
}

export function fileNameFor({ table }: Analysis, ending: string): string {
  return `${fileStem(table!.name)}-${ending}`;
}
