import { whenSettled } from '../../workspace/analysis';
import { useAppearance } from '../../workspace/appearance';
import { useInputs } from '../../workspace/inputs';
import { goToStep, usePlayback } from '../../workspace/playback';
import { mainScene, usePaintOverride } from '../../workspace/presenter';
import type { Settings } from '../../workspace/settings';
import { useUi } from '../../workspace/ui';
import { useHistory } from '../../workspace/undo';
import { ask } from '../../workers/client';
import { borrowApp } from './borrowing';
import type { Seen } from './figures';
import { settingsOf, stepOf, type View } from './lesson';

export const isShowing = (view: View, settings: Settings): boolean =>
  JSON.stringify(settings) === JSON.stringify(settingsOf(view));

/** Puts the app in a view. Null if something else took its place before the result arrived. */
export async function show(view: View, signal: AbortSignal): Promise<Seen | null> {
  borrowApp();
  // The pseudocode opens only at the view's step, where it gives nothing away.
  useUi.setState(({ explaining }) => ({
    explaining: explaining && view.explain === true,
    tab: view.tab ?? null,
    tool: 'pan',
  }));
  usePaintOverride.setState({ paint: null });
  usePlayback.setState({ playing: false });
  useInputs.setState({ settings: settingsOf(view), landing: view.at ? 0 : 'end' });
  // Undo reaches back only to this view.
  useHistory.setState({ past: [], future: [] });

  const { result, sweep } = await whenSettled();
  if (signal.aborted || !result || !isShowing(view, useInputs.getState().settings)) return null;
  const step = stepOf(view, result.steps);
  if (!view.play) goToStep(step);
  else if (useAppearance.getState().reducedMotion) goToStep(Infinity);
  else usePlayback.setState({ step, playing: true });
  mainScene.setState({ focusRow: view.row ?? null, selection: null });
  useUi.setState({ explaining: view.explain === true });

  const findings = await ask('learn', 'findings', { runId: result.id }, { signal });
  return { ...findings, sweep, sse: (view.play ? null : result.steps[step].sse) ?? findings.sse };
}
