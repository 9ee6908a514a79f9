import { literal } from '../../core/python-literal';
import type { WriteRefit } from '../define';

export const refit: WriteRefit = ({ eps, minPts, metric }) => {
  // Brute force, the choice for wide tables, loses precision far from the origin.
  const search = metric === 'cosine' ? '' : ', algorithm="kd_tree"';
  return {
    imports: ['from sklearn.cluster import DBSCAN'],
    code: `found = DBSCAN(eps=${literal(eps)}, min_samples=${literal(minPts)}, metric=${literal(metric)}${search}).fit_predict(X)`,
  };
};
