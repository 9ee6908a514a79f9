import { useAppearance } from '../../workspace/appearance';
import type { Workspace } from '../../workspace/workspace';
import { withColumnsRespelled } from '../../workspace/column-names';
import { changedKeys } from '../../workspace/inputs';
import type { WorkspaceState } from '../../workspace/state';
import type { Seen } from './figures';
import { settingsOf, stepOf, type View } from './lesson';

export function isShowing(view: View, { settings, table }: WorkspaceState): boolean {
  const wanted = table ? withColumnsRespelled(settingsOf(view), table) : settingsOf(view);
  return changedKeys(settings, wanted).length === 0;
}

/** Puts the lesson's workspace in a view. Null if something else took its place before the result arrived. */
export async function show(
  workspace: Workspace,
  view: View,
  signal: AbortSignal,
): Promise<Seen | null> {
  const { arrange, ask, getState, goToStep } = workspace;
  // The pseudocode opens only at the view's step, where it gives nothing away.
  const explaining = view.explain === true;
  arrange({ explaining: explaining && getState().explaining, tab: view.tab ?? null, tool: 'pan' });
  goToStep(getState().step);
  workspace.start(settingsOf(view), view.at ? 0 : 'end');
  if (getState().columnColors) workspace.colorBy(null);

  const { result, sweep } = await workspace.whenSettled();
  if (signal.aborted || !result || !isShowing(view, getState())) return null;
  const step = stepOf(view, result.steps);
  const skips = view.play && useAppearance.getState().reducedMotion;
  goToStep(skips ? Infinity : step, view.play);
  workspace.clearSelection();
  workspace.focusOn(view.row ?? null);
  arrange({ explaining });

  const findings = await ask('learn', 'findings', { runId: result.id }, { signal });
  return { ...findings, sweep, sse: (view.play ? null : result.steps[step].sse) ?? findings.sse };
}
