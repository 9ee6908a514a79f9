import type { Analysis } from './state';
import { type Extra, writeLink } from './link';
import { READING_KEYS } from './reading';
import { featureSettings, generatorKeys, methodKeys, sweepKeys } from './requests';
import { isGenerator, pick, type Settings } from './settings';

/** Every setting that affects what is on screen, with each default and estimate filled in. */
export function resolvedSettings({ shown, data, projection, result }: Analysis): Partial<Settings> {
  if (!shown) return {};
  const { settings } = shown;
  const generated = isGenerator(settings.data);
  const worked: Settings = {
    ...settings,
    followsVerdict: settings.followsVerdict && !result,
    scale: featureSettings(settings).scale,
    view: projection?.view ?? settings.view,
    ...(data && pick(data.resolved, ['scale', 'log', 'rare'])),
    layout: projection?.layout ?? settings.layout,
    components: data?.reduction?.name === 'pca' ? data.reduction.dims : null,
    // Generated columns are always all features and never missing, so nothing was inferred.
    ...(data &&
      !generated && {
        column: data.resolved.columns,
        ...pick(data.resolved, ['label', 'missing', 'fill', 'order', 'type']),
      }),
    ...(result && { k: result.settings.k, ...result.resolved }),
  };
  return pick(worked, [
    'data',
    ...(generated ? generatorKeys(settings) : READING_KEYS),
    ...(['group', 'column', 'label', 'scale', 'missing', 'fill', 'log', 'rare', 'order'] as const),
    ...(['omit', 'sweep', 'view', 'axis'] as const),
    ...(['layout', 'reduce', 'components'] as const),
    ...(worked.layout === 'umap' || worked.reduce === 'umap' ? (['seed'] as const) : []),
    'followsVerdict',
    ...methodKeys(worked),
    ...sweepKeys(settings),
  ]);
}

/** A query string that reproduces the analysis, whatever the defaults become. */
export function resolvedLink(analysis: Analysis, extra?: Extra): string {
  return writeLink(resolvedSettings(analysis), extra);
}
