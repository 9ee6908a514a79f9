import { create } from 'zustand';
import { type Inputs, isWaitingForFile, useInputs } from './inputs';
import { SETTING_KEYS } from './link';

const MOST_STEPS = 100;
/** Changes to the same settings this close together are one drag, or one number being typed. */
const SAME_GESTURE_MS = 700;

export const useHistory = create<{ past: Inputs[]; future: Inputs[] }>(() => ({
  past: [],
  future: [],
}));

let travelling = false;
let lastChange = { what: '', at: -Infinity };

function record(inputs: Inputs, before: Inputs): void {
  if (travelling || isWaitingForFile(before)) return;
  const { past, future } = useHistory.getState();
  const changed = SETTING_KEYS.filter(
    (key) => JSON.stringify(inputs.settings[key]) !== JSON.stringify(before.settings[key]),
  );
  const what = inputs.file === before.file ? changed.join() : `file ${inputs.file?.id}`;
  if (what === '') return;

  // A change that failed and was rolled back leaves no trace.
  const rolledBackTo = past.findLastIndex(
    ({ settings, file }) => settings === inputs.settings && file === inputs.file,
  );
  const continuing =
    what === lastChange.what && performance.now() - lastChange.at < SAME_GESTURE_MS;
  lastChange = { what: rolledBackTo >= 0 ? '' : what, at: performance.now() };
  if (rolledBackTo >= 0) useHistory.setState({ past: past.slice(0, rolledBackTo), future });
  else if (!continuing)
    useHistory.setState({ past: [...past, before].slice(-MOST_STEPS), future: [] });
}

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  const history = useHistory.getState();
  const target = history[from].at(-1);
  if (!target) return;
  useHistory.setState({
    [from]: history[from].slice(0, -1),
    [to]: [...history[to], useInputs.getState()],
  });
  travelling = true;
  useInputs.setState({ ...target, landing: 'end' });
  travelling = false;
  lastChange = { what: '', at: -Infinity };
}

export const undo = (): void => travel('past', 'future');
export const redo = (): void => travel('future', 'past');

function handleKey(event: KeyboardEvent): void {
  const typing =
    event.target instanceof Element &&
    event.target.matches('textarea, [type=text], [type=search], dialog *');
  if (typing || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

export function startUndo(): void {
  useInputs.subscribe(record);
  addEventListener('keydown', handleKey);
}
