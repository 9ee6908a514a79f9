import { changedKeys, type Inputs, inputsOf, isWaitingForFile } from './inputs';
import type { Store } from './state';

const MOST_STEPS = 100;

/** The steps before `inputs`, or all of them if it is not among them. */
export function pastUpTo(past: Inputs[], inputs: Inputs): Inputs[] {
  const index = past.findLastIndex(({ settings }) => settings === inputs.settings);
  return index < 0 ? past : past.slice(0, index);
}

export interface UndoActions {
  undo: () => void;
  redo: () => void;
  /**
   * Until it ends, changes to the same setting are one step: a drag, or a number being typed. A
   * gesture by another owner ends it, and beginning it again changes nothing.
   */
  beginGesture: (owner: string) => void;
  endGesture: (owner: string) => void;
  /** Takes back what the gesture has changed so far, and says whether there was anything. */
  revertGesture: (owner: string) => boolean;
}

/** `commit` is the one way in which the user's changes reach the inputs. */
export function createUndo(
  { getState, setState }: Store,
  analyse: () => void,
): UndoActions & { commit: (inputs: Inputs) => void } {
  let gesture: { owner: string; from: Inputs | null; keys: string[] } | null = null;

  function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = getState();
    const target = state[from].at(-1);
    if (!target) return;
    gesture = null;
    setState({
      ...target,
      landing: 'end',
      [from]: state[from].slice(0, -1),
      [to]: [...state[to], inputsOf(state)],
      alerts: [],
      refused: false,
    });
    analyse();
  }

  return {
    commit(inputs) {
      const state = getState();
      const before = inputsOf(state);
      const keys = changedKeys(before.settings, inputs.settings);
      const differs =
        keys.length > 0 || inputs.file !== before.file || inputs.workId !== before.workId;
      const continues = keys.some((key) => gesture?.keys.includes(key));
      const isStep = differs && !continues && state.shown !== null && !isWaitingForFile(before);
      if (gesture && differs && !continues) gesture = { ...gesture, from: before, keys };
      setState({
        ...inputs,
        ...(isStep && { past: [...state.past, before].slice(-MOST_STEPS), future: [] }),
        alerts: [],
        refused: false,
        heldBack: null,
      });
      analyse();
    },
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
    beginGesture(owner) {
      if (gesture?.owner !== owner) gesture = { owner, from: null, keys: [] };
    },
    endGesture(owner) {
      if (gesture?.owner === owner) gesture = null;
    },
    revertGesture(owner) {
      const from = gesture?.owner === owner && gesture.from;
      if (!from) return false;
      gesture = { owner, from: null, keys: [] };
      setState(({ past }) => ({ ...from, landing: 'end', past: pastUpTo(past, from) }));
      analyse();
      return true;
    },
  };
}
