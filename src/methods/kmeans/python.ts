import type { WriteRefit } from '../define';

export const refit: WriteRefit = ({ metric }) =>
  metric === 'euclidean'
    ? {
        imports: ['from sklearn.cluster import KMeans'],
        code: `# Starting from the app's centres leads to the same optimum.
found = KMeans(len(centers), init=centers, n_init=1, tol=0).fit_predict(X)`,
      }
    : null;
