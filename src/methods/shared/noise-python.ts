import { literal } from '../../core/python-literal';
import type { Refit } from '../define';
import type { FitSettings } from '../settings';

/** Adds to a method's Python what `handlingNoise` adds to the method. */
export function refitWithNoise({ noise, metric }: FitSettings, { imports, code }: Refit): Refit {
  if (noise === 'keep') return { imports, code };
  return {
    imports: [...imports, 'from sklearn.neighbors import KNeighborsClassifier'],
    code: `${code}
noise = found < 0
if noise.any() and not noise.all():
    closest = KNeighborsClassifier(1, metric=${literal(metric)}).fit(X[~noise], found[~noise])
    found[noise] = closest.predict(X[noise])`,
  };
}
