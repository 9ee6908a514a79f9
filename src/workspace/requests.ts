import type { Sweep, SweepSettings } from '../choose/sweep-result';
import { startForAnyK } from '../methods/kmeans/params';
import {
  DEFAULT_FIT,
  type FitSettings,
  OWN_K,
  paramsAfterSwitch,
  paramsInForce,
  roleOfK,
} from '../methods/settings';
import { DATASETS } from '../datasets/catalog';
import type { FeatureSettings, Scaling } from '../prepare/prepared';
import type { LayoutSettings, ReduceSettings } from '../embeddings/settings';
import { isGenerator, pick, type Settings, takesK } from './settings';

// What each job needs from the settings. A job reruns only when its part changes.

type Key = keyof Settings;

export function generatorKeys({ data }: Settings): Key[] {
  if (data === 'drawn') return ['points'];
  return isGenerator(data) ? [...DATASETS[data].params] : [];
}

function usualScale({ data }: Settings): Scaling {
  return data === 'file' ? 'auto' : isGenerator(data) ? 'none' : 'standard';
}

export function featureSettings(settings: Settings): FeatureSettings {
  return {
    columns: settings.column,
    scale: settings.scale ?? usualScale(settings),
    ...pick(settings, [
      'label',
      'missing',
      'fill',
      'log',
      'rare',
      'order',
      'type',
      'omit',
      'defaults',
    ]),
  };
}

/** Null where the features themselves are clustered. It holds only what affects the reduction. */
export function reduceSettings({ reduce, components, seed }: Settings): ReduceSettings | null {
  if (reduce === 'none') return null;
  return reduce === 'pca' ? { reduce, components, seed: 0 } : { reduce, components: null, seed };
}

export function layoutSettings(settings: Settings): LayoutSettings {
  const { view, axis, data } = settings;
  return {
    ...pick(settings, ['layout', 'reduce', 'seed']),
    count: view && (view === '3d' ? 3 : 2),
    columns: axis,
    generated: isGenerator(data),
  };
}

const LLOYD_KEYS = ['seed', 'init', 'restarts', 'refine', 'merge', 'maxIter', 'tol'] as const;
const SWEEP_KEYS = [...LLOYD_KEYS, 'kMax', 'refs', 'reference', 'dispersion'] as const;

/** The settings that affect the chosen method's result. */
export function methodKeys(settings: Settings): Key[] {
  const hasK = roleOfK(settings) === 'needed' || (takesK(settings) && Boolean(settings.k));
  return ['algo', ...paramsInForce(settings), ...(hasK ? (['k'] as const) : [])];
}

export const sweepKeys = (settings: Settings): readonly Key[] => (settings.sweep ? SWEEP_KEYS : []);

/** Null while k follows a recommendation that has not arrived. */
export function kFor(settings: Settings, sweep: Sweep | null): number | null {
  const { data, followsVerdict, sweep: sweeps } = settings;
  if (roleOfK(settings) === 'optional' && !(followsVerdict && sweeps)) return settings.k ?? OWN_K;
  const natural = data === 'file' || followsVerdict ? null : DATASETS[data].clusters(settings);
  const k = settings.k ?? natural;
  if (k !== null) return k;
  if (!sweeps) return DEFAULT_FIT.k;
  return sweep?.verdict ? Math.max(2, sweep.verdict.offered) : null;
}

export function fitSettings(settings: Settings, k: number): FitSettings {
  const inForce = pick(settings, ['algo', ...paramsInForce(settings)]);
  return { ...DEFAULT_FIT, ...inForce, k: takesK(settings) ? k : DEFAULT_FIT.k };
}

export function sweepSettings(settings: Settings): SweepSettings {
  const forKMeans = { ...settings, ...paramsAfterSwitch(settings.algo, DEFAULT_FIT.algo) };
  return { ...pick(forKMeans, SWEEP_KEYS), init: startForAnyK(settings) };
}
