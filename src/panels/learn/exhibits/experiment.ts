import { featureSettings, fitSettings } from '../../../workspace/requests';
import type { Experiment } from '../../../workers/jobs/learn';
import { settingsOf, type View } from '../lesson';

export function experimentOf(view: View): Experiment {
  const settings = settingsOf(view);
  return {
    blobs: settings,
    features: featureSettings(settings),
    fit: fitSettings(settings, settings.k ?? settings.centers),
  };
}
