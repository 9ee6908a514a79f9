import { literal } from '../../core/python-literal';
import type { WriteRefit } from '../define';

export const refit: WriteRefit = ({ covariance, maxIter, tol, restarts, seed }, k) => ({
  imports: ['from sklearn.mixture import GaussianMixture'],
  code: `# scikit-learn draws its own starts, and has no limit on how narrow a cluster may be.
found = GaussianMixture(
    ${k}, covariance_type=${literal(covariance)}, max_iter=${maxIter}, tol=${tol}, n_init=${restarts}, random_state=${seed}
).fit_predict(X)`,
});
