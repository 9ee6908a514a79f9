import { create } from 'zustand';
import { type Analysis, useAnalysis } from './analysis';
import { change } from './inputs';
import { retainedIds } from './pipeline';
import { featureSettings, methodKeys } from './requests';
import { pick, type Settings } from './settings';

/** A finished run, with what it was made from. */
export interface RunRecord {
  result: NonNullable<Analysis['result']>;
  data: NonNullable<Analysis['data']>;
  settings: Settings;
}

interface Pin {
  pinned: RunRecord | null;
  /** Why the last pin went without being asked to. */
  lost: 'table' | 'crash' | null;
}

export const usePin = create<Pin>(() => ({ pinned: null, lost: null }));

export function recordOf({
  result,
  data,
  inputs,
}: Pick<Analysis, 'result' | 'data' | 'inputs'>): RunRecord | null {
  if (!result || !data || !inputs) return null;
  // While a fit is on its way, the inputs are ahead of the result on screen.
  return { result, data, settings: { ...inputs.settings, ...result.settings } };
}

function setPin(pinned: RunRecord | null, lost: Pin['lost'] = null): void {
  const before = usePin.getState().pinned;
  if (before) retainedIds.delete(before.result.id);
  if (pinned) retainedIds.add(pinned.result.id);
  usePin.setState({ pinned, lost });
}

export const pinRun = (): void => setPin(recordOf(useAnalysis.getState()));

export const unpin = (): void => setPin(null);

export function returnTo({ settings }: RunRecord): void {
  const prepared = pick(settings, ['column', 'label', 'missing', 'log', 'omit']);
  const { scale } = featureSettings(settings);
  change({ ...prepared, ...pick(settings, methodKeys(settings)), scale }, 'end');
}

useAnalysis.subscribe(({ table }, before) => {
  const { pinned } = usePin.getState();
  if (!pinned || table?.id === before.table?.id) return;
  setPin(null, retainedIds.has(pinned.result.id) ? 'table' : 'crash');
});
