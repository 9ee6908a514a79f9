import { literal } from '../../core/python-literal';
import type { WriteRefit } from '../define';

export const refit: WriteRefit = ({ bandwidth, seeding, maxIter }) => ({
  imports: ['from sklearn.cluster import MeanShift'],
  code: `model = MeanShift(bandwidth=${literal(bandwidth)}, bin_seeding=${literal(seeding === 'bins')}, max_iter=${maxIter})
try:
    found = model.fit_predict(X)
except ValueError:  # No grid seed reaches a row.
    found = model.set_params(bin_seeding=False).fit_predict(X)`,
});
