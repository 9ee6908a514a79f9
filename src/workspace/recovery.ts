import { DEFAULT_FIT } from '../methods/settings';
import { changedKeys, type Inputs } from './inputs';
import { tableKey } from './jobs';
import { READING_DEFAULTS } from './reading';
import { COLUMN_DEFAULTS, DEFAULTS, type Settings } from './settings';
import type { Phase, WorkspaceState } from './state';

/** The inputs from before the change that is now in `phase`, if what they gave is still at hand. */
export function inputsBefore(state: WorkspaceState, phase: Phase, inputs: Inputs): Inputs | null {
  const clustered = state.works[inputs.workId ?? '']?.inputs;
  const before =
    phase === 'reading' || phase === 'preparing'
      ? state.table && state.shown
      : clustered && tableKey(clustered) === tableKey(inputs) && clustered;
  return before && before.settings !== inputs.settings ? before : null;
}

const PLAINEST: Record<Phase, Partial<Settings>> = {
  reading: READING_DEFAULTS,
  preparing: COLUMN_DEFAULTS,
  clustering: { ...DEFAULT_FIT, k: null },
  choosing: { sweep: false },
  unfolding: { layout: 'pca', reduce: 'none' },
};

/** For a phase that the analysis can do without, the inputs that do without it. */
export function inputsWithout(phase: Phase, inputs: Inputs): Inputs | null {
  if (phase !== 'choosing' && phase !== 'unfolding') return null;
  const { settings } = inputs;
  const kept = settings.reduce === 'pca' && { reduce: settings.reduce };
  return { ...inputs, settings: { ...settings, ...PLAINEST[phase], ...kept } };
}

/** The inputs to go on with after a phase has failed, or null to stay as things are. */
export function inputsAfterFailure(
  state: WorkspaceState,
  phase: Phase,
  inputs: Inputs,
): Inputs | null {
  const before = inputsWithout(phase, inputs) ? null : inputsBefore(state, phase, inputs);
  if (before) return before;

  // There is nothing to go back to, as when a link has just been opened.
  if (changedKeys(inputs.settings, PLAINEST[phase]).length > 0) {
    return { ...inputs, settings: { ...inputs.settings, ...PLAINEST[phase] } };
  }
  if (phase === 'clustering' || inputs.settings === DEFAULTS) return null;
  const fallback = state.shown ?? { ...inputs, settings: DEFAULTS, file: null, workId: null };
  return fallback.settings === inputs.settings ? null : fallback;
}
