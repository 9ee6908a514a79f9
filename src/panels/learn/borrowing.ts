import { useAnalysis, whenSettled } from '../../workspace/analysis';
import { chooseSource, type Inputs, openFile, useInputs } from '../../workspace/inputs';
import { isOnScreen, restoredIdentities, subjectOf, useNames } from '../../workspace/names';
import { lastStep, usePlayback } from '../../workspace/playback';
import { pick, type Settings, TABLE_DEFAULTS } from '../../workspace/settings';
import { useUi } from '../../workspace/ui';
import { useHistory } from '../../workspace/undo';

// Lessons borrow the real app, and give it back as they found it.

let giveBack: (() => void) | null = null;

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

function swapNames(bySubject: ReturnType<typeof useNames.getState>['bySubject']): void {
  // The result on screen was matched to other names, so it must not be reused.
  useAnalysis.setState(({ result }) => ({ result: result && { ...result, key: '', named: [] } }));
  useNames.setState({ bySubject });
}

/** Opens the file that was picked in a lesson, read as asked but with the user's own method. */
async function openAfterLesson({ file, settings }: Inputs): Promise<void> {
  const keys = Object.keys(TABLE_DEFAULTS) as (keyof typeof TABLE_DEFAULTS & keyof Settings)[];
  const asked = keys.filter((key) => settings[key] !== TABLE_DEFAULTS[key]);
  // A file that cannot be read falls back to what is on screen, which must be the user's own.
  await whenSettled();
  if (file) openFile(file, pick(settings, asked));
}

const isOwnData = (subject: string): boolean => subject === 'drawn' || subject.startsWith('file');

/** Does nothing while the app is already borrowed. */
export function borrowApp(): void {
  if (giveBack) return;
  const own = inputsToReturnTo();
  const { bySubject } = useNames.getState();
  const undoHistory = useHistory.getState();
  const { explaining, tab, tool } = useUi.getState();
  if (isOnScreen(own)) restoredIdentities.set(subjectOf(own), useAnalysis.getState().identities);
  const colors = new Map(restoredIdentities);
  // Lessons speak of clusters by number, so the names given to a sample's clusters step aside.
  swapNames(Object.fromEntries(Object.entries(bySubject).filter(([key]) => isOwnData(key))));

  // Turning to work of one's own ends the lesson, as nothing is saved during one.
  const stopWatching = useInputs.subscribe((inputs) => {
    const subject = subjectOf(inputs);
    const isSavedWork = restoredIdentities.get(subject) !== colors.get(subject);
    if (isSavedWork) {
      const names = useNames.getState().bySubject[subject];
      leaveLesson();
      swapNames({ ...bySubject, [subject]: names });
      useInputs.setState(inputs, true);
    } else if (inputs.file?.id !== own.file?.id) {
      leaveLesson();
      void openAfterLesson(inputs);
    } else if (isOwnData(subject)) {
      leaveLesson();
      if (own.settings.data !== inputs.settings.data) chooseSource(inputs.settings.data);
    }
  });

  giveBack = () => {
    giveBack = null;
    stopWatching();
    swapNames(bySubject);
    if (isOnScreen(own)) useAnalysis.setState({ identities: colors.get(subjectOf(own)) ?? [] });
    useInputs.setState(own, true);
    useHistory.setState(undoHistory, true);
    useUi.setState({ explaining, tab, tool });
  };
}

export function leaveLesson(): void {
  giveBack?.();
  // Last, because work is saved again as soon as no lesson is running.
  useUi.setState({ lesson: null });
}
