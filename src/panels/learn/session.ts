import { useAnalysis, whenSettled } from '../../state/analysis';
import { useAppearance } from '../../state/appearance';
import { type Inputs, useInputs } from '../../state/inputs';
import { useNames } from '../../state/names';
import { goToStep, lastStep, usePlayback } from '../../state/playback';
import { mainScene, usePaintOverride } from '../../state/presenter';
import { pick, type Settings, startForAnyK, TABLE_DEFAULTS } from '../../state/settings';
import { useUi } from '../../state/ui';
import { ask } from '../../workers/client';
import type { Seen } from './figures';
import { settingsOf, stepOf, type View } from './lesson';

// Lessons borrow the real app, and give it back as they found it.

let giveBack: ((inputs?: Inputs) => void) | null = null;

/** The user's inputs, set to come back to the same step. */
function inputsToReturnTo(): Inputs {
  const inputs = useInputs.getState();
  const { table, inputs: shown, result } = useAnalysis.getState();
  const { step, playing } = usePlayback.getState();
  // The file on disk may be saved again meanwhile, which makes it unreadable; its copy stays good.
  const copy = shown?.settings.data === 'file' && shown.file === inputs.file && table?.source?.file;
  const landing = playing || step >= lastStep() ? 'end' : step;
  return {
    settings: inputs.settings,
    file: inputs.file && copy ? { ...inputs.file, bytes: copy.bytes } : inputs.file,
    landing: result ? landing : inputs.landing,
  };
}

/** A file opened during a lesson is read as asked, but clustered with the user's own method. */
function withOwnMethod(opened: Inputs, own: Settings): Inputs {
  const reading = pick(opened.settings, Object.keys(TABLE_DEFAULTS) as (keyof Settings)[]);
  const settings: Settings = {
    ...own,
    ...reading,
    data: 'file',
    init: startForAnyK(own),
    start: [],
  };
  return { ...opened, settings };
}

function borrowApp(): void {
  const own = inputsToReturnTo();
  const names = useNames.getState();
  const { explaining, tab, tool } = useUi.getState();
  const stopWatching = useInputs.subscribe((inputs) => {
    if (inputs.file?.id !== own.file?.id) giveBack?.(withOwnMethod(inputs, own.settings));
  });
  giveBack = (inputs = own) => {
    giveBack = null;
    stopWatching();
    useNames.setState(names, true);
    useInputs.setState(inputs, true);
    // Last, because work is saved again as soon as no lesson is running.
    useUi.setState({ explaining, tab, tool, lesson: null });
  };
}

export function leaveLesson(): void {
  if (giveBack) giveBack();
  else useUi.setState({ lesson: null });
}

export const isShowing = (view: View, settings: Settings): boolean =>
  JSON.stringify(settings) === JSON.stringify(settingsOf(view));

/** Puts the app in a view. Null if something else took its place before the result arrived. */
export async function show(view: View, signal: AbortSignal): Promise<Seen | null> {
  if (!giveBack) borrowApp();
  // The pseudocode opens only at the view's step, where it gives nothing away.
  useUi.setState(({ explaining }) => ({
    explaining: explaining && view.explain === true,
    tab: view.tab ?? null,
    tool: 'pan',
  }));
  usePaintOverride.setState({ paint: null });
  usePlayback.setState({ playing: false });
  useInputs.setState({ settings: settingsOf(view), landing: view.at ? 0 : 'end' });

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
