import type { Visit } from '../workspace/visit';
import type { Workspace } from '../workspace/workspace';

const isOn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.matches(selector);

function handleKey({ undo, redo }: Workspace, event: KeyboardEvent): void {
  const typing = isOn(event, 'textarea, [type=text], [type=search], dialog *');
  if (typing || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}

/** Binds the undo keys, and makes whatever changes between a press and its release one step. */
export function listenForUndo(visit: Visit): void {
  const onScreen = (): Workspace => visit.getState().workspace;
  addEventListener('keydown', (event) => handleKey(onScreen(), event));
  const release = (): void => onScreen().endGesture('pointer');
  const press = (): void => {
    release();
    onScreen().beginGesture('pointer');
  };
  addEventListener('pointerdown', press, { capture: true });
  addEventListener('pointerup', release);
  addEventListener('pointercancel', release);
  // Assistive technology moves a slider without a pointer, and says when it has finished.
  const slide = (event: Event): unknown =>
    isOn(event, '[type=range]') && onScreen().beginGesture('pointer');
  addEventListener('input', slide, { capture: true });
  // A list that opens under the pointer swallows the release.
  addEventListener('change', (event) => isOn(event, 'select, [type=range]') && release());
}
