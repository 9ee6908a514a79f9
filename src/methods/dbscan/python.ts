import { literal } from '../../core/python-literal';
import type { WriteRefit } from '../define';
import { refitWithNoise } from '../shared/noise-python';

export const refit: WriteRefit = (settings) => {
  const { eps, minPts, metric } = settings;
  // Brute force, the choice for wide tables, loses precision far from the origin.
  const search = metric === 'cosine' ? '' : ', algorithm="kd_tree"';
  return refitWithNoise(settings, {
    imports: ['from sklearn.cluster import DBSCAN'],
    code: `found = DBSCAN(eps=${literal(eps)}, min_samples=${literal(minPts)}, metric=${literal(metric)}${search}).fit_predict(X)`,
  });
};
