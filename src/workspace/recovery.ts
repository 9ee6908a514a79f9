import { DEFAULT_FIT } from '../methods/settings';
import { type Stage, useAnalysis } from './analysis';
import type { Inputs } from './inputs';
import { COLUMN_DEFAULTS, DEFAULTS, READING_DEFAULTS, type Settings } from './settings';
import { tableKey } from './stages';

let lastClustered: Inputs | null = null;

export function rememberClustered(inputs: Inputs): void {
  lastClustered = inputs;
}

/** The inputs from before the change that is now in `stage`, if what they gave is still at hand. */
export function inputsBefore(stage: Stage, inputs: Inputs): Inputs | null {
  const shown = useAnalysis.getState();
  if (stage === 'reading' || stage === 'preparing') return shown.table && shown.inputs;
  const sameTable = lastClustered && tableKey(lastClustered) === tableKey(inputs);
  return sameTable && lastClustered !== inputs ? lastClustered : null;
}

const PLAINEST: Record<Stage, Partial<Settings>> = {
  reading: READING_DEFAULTS,
  preparing: COLUMN_DEFAULTS,
  clustering: { ...DEFAULT_FIT, k: null },
  choosing: { sweep: false },
};

/** The inputs to go on with after a stage has failed, or null to stay as things are. */
export function inputsAfterFailure(stage: Stage, inputs: Inputs): Inputs | null {
  const before = stage === 'choosing' ? null : inputsBefore(stage, inputs);
  if (before) return before === inputs ? null : before;

  // There is nothing to go back to, as when a link has just been opened.
  const settings = { ...inputs.settings, ...PLAINEST[stage] };
  if (JSON.stringify(settings) !== JSON.stringify(inputs.settings)) return { ...inputs, settings };
  if (stage === 'clustering' || inputs.settings === DEFAULTS) return null;
  return useAnalysis.getState().inputs ?? { ...inputs, settings: DEFAULTS, file: null };
}
