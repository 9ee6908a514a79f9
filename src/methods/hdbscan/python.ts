import { literal } from '../../core/python-literal';
import type { WriteRefit } from '../define';
import { OWN_K } from '../params';
import { refitWithNoise } from '../shared/noise-python';

/** scikit-learn cannot be asked for a number of clusters, and never answers with one. */
export const refit: WriteRefit = (settings, k) => {
  const { minClusterSize, minSamples, metric } = settings;
  if (settings.k !== OWN_K || k === 1) return null;
  return refitWithNoise(settings, {
    imports: ['from sklearn.cluster import HDBSCAN  # scikit-learn 1.3 or later'],
    code: `found = HDBSCAN(min_cluster_size=${literal(minClusterSize)}, min_samples=${literal(minSamples)}, metric=${literal(metric)}, copy=True).fit_predict(X)`,
  });
};
