import { literal } from '../../core/python-literal';
import type { WriteRefit } from '../define';

export const refit: WriteRefit = ({ linkage, metric }, k) => {
  const measured = linkage === 'ward' ? '' : `, metric=${literal(metric)}`;
  return {
    imports: ['from sklearn.cluster import AgglomerativeClustering'],
    code: `found = AgglomerativeClustering(${k}, linkage=${literal(linkage)}${measured}).fit_predict(X)`,
  };
};
