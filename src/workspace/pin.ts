import { featureSettings, methodKeys } from './requests';
import { pick, type Settings } from './settings';
import type { Analysis, RunRecord } from './state';

export function currentRun({
  result,
  data,
  shown,
}: Pick<Analysis, 'result' | 'data' | 'shown'>): RunRecord | null {
  if (!result || !data || !shown) return null;
  // While a fit is on its way, the inputs are ahead of the result on screen.
  return { result, data, settings: { ...shown.settings, ...result.settings } };
}

/** The change that brings a run back. */
export function settingsOfRun({ settings }: RunRecord): Partial<Settings> {
  const { columns: column, ...prepared } = featureSettings(settings);
  const clustered = pick(settings, ['reduce', 'components', ...methodKeys(settings)]);
  return { ...clustered, ...prepared, column };
}
