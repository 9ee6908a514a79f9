import type { Workspace } from '../../workspace/workspace';

const ACTIONS = new Map<string, (workspace: Workspace) => void>([
  [' ', ({ togglePlaying }) => togglePlaying()],
  ['ArrowLeft', ({ stepBy }) => stepBy(-1)],
  ['ArrowRight', ({ stepBy }) => stepBy(1)],
  ['Home', ({ goToStep }) => goToStep(0)],
  ['End', ({ goToStep }) => goToStep(Infinity)],
]);

const HAS_OWN_KEYS =
  'input, select, textarea, dialog, [role=dialog], [role=slider], .details, .table-scroll';

/** Drives the timeline from anywhere, unless the focused control has its own use for the key. */
export function handleTimelineKey(workspace: Workspace, event: KeyboardEvent): void {
  const action = ACTIONS.get(event.key);
  const modified = event.shiftKey || event.ctrlKey || event.metaKey || event.altKey;
  if (!action || modified || event.defaultPrevented || !(event.target instanceof Element)) return;
  const pressing = event.key === ' ';
  const ownKeys = pressing ? `${HAS_OWN_KEYS}, button, summary` : HAS_OWN_KEYS;
  if (event.target.closest(ownKeys) && !(pressing && event.target.matches('[type=range]'))) return;
  event.preventDefault();
  action(workspace);
}
