import type { Case } from '../case';
import { matrixOf } from '../data';
import { sklearn } from '../peers/programs';
import { timeFit } from './fits';

const ITERATIONS = 30;

/** Each side runs its own K-means once, and then the same number of EM iterations. */
export function mixture(name: string, n: number, d: number, k: number, target: number): Case {
  return {
    name,
    async run(bench, found) {
      // The blobs overlap, since memberships of zero cost us nothing.
      const blobs = { n, d, centers: k, std: Math.sqrt(2 * d), dataSeed: bench.seed };
      const fit = { algo: 'mixture', k, restarts: 1, maxIter: ITERATIONS, tol: 0 };
      const ours = await timeFit(bench, { ...blobs, ...fit });
      const options = { n_components: k, max_iter: ITERATIONS };
      const theirs = sklearn<{ score: number }>(bench, matrixOf(blobs), { work: 'em', options });
      found.race({ ours: ours.times, peer: 'scikit-learn', theirs: theirs?.times, target });
      found.check(ours.iterations === ITERATIONS, `it ran ${ours.iterations} iterations`);
      if (theirs) found.check(ours.logLikelihood > theirs.score - 0.01, 'the likelihood is lower');
    },
  };
}

export const mixtureCases = [
  mixture('mixture/200kx2', 200_000, 2, 8, 8),
  mixture('mixture/50kx16', 50_000, 16, 10, 4),
];
