import { median } from 'd3-array';
import { kmeans } from 'ml-kmeans';
import { near, samePartition } from '../agreement';
import { type Case, short, timesOf } from '../case';
import { matrixOf, rowsOf } from '../data';
import { npmPeer, sklearn } from '../peers/programs';
import { type PeerFit, timeFit } from './fits';

const MAX_ITER = 50;

function lloyd(n: number, d: number, k: number, std: number, target: number): Case {
  return {
    name: `lloyd/${short(n)}x${d}-k${k}`,
    async run(bench, found) {
      const blobs = { n, d, centers: k, std, dataSeed: bench.seed };
      const ours = await timeFit(bench, {
        ...blobs,
        k,
        init: 'first',
        refine: 'off',
        maxIter: MAX_ITER,
      });
      const matrix = matrixOf(blobs);
      const options = { n_clusters: k, max_iter: MAX_ITER };
      const theirs = sklearn<PeerFit>(bench, matrix, { work: 'lloyd', options });
      const note = `${ours.iterations} iterations`;
      found.race({ ours: ours.times, peer: 'scikit-learn', theirs: theirs?.times, target, note });
      if (theirs) {
        found.check(samePartition(ours.labels, theirs.labels), 'labels differ');
        found.check(near(ours.sse, theirs.sse, 1e-9), `SSE ${ours.sse}, not ${theirs.sse}`);
        found.check(ours.iterations === theirs.iterations, `${note}, not ${theirs.iterations}`);
      }
      if (!bench.peers) return;

      npmPeer('ml-kmeans');
      const rows = rowsOf(matrix);
      const began = performance.now();
      const { clusters } = kmeans(rows, k, {
        initialization: rows.slice(0, k),
        maxIterations: MAX_ITER,
        tolerance: 0,
      });
      found.race({
        ours: ours.times,
        peer: 'ml-kmeans',
        theirs: timesOf([performance.now() - began]),
        target: 30,
      });
      // At the iteration limit it does not assign the rows to the last centres, as the others do.
      const moved = clusters.filter((cluster, row) => cluster !== ours.labels[row]).length;
      found.check(moved <= n / 50, `${moved} labels differ from those of ml-kmeans`);
    },
  };
}

const bisecting: Case = {
  name: 'bisecting/200kx2-k16',
  async run(bench, found) {
    const blobs = { n: 200_000, d: 2, centers: 16, std: 1, dataSeed: bench.seed };
    const ours = await timeFit(bench, { ...blobs, algo: 'bisecting', k: 16 });
    // Its SSE varies with the seed, so the median needs several runs however few were asked for.
    const job = {
      work: 'BisectingKMeans',
      options: { n_clusters: 16 },
      runs: Math.max(bench.runs, 8),
    };
    const theirs = sklearn<PeerFit>(bench, matrixOf(blobs), job);
    const share = theirs && ours.sse / median(theirs.sses)!;
    const note = share ? `SSE ${share.toFixed(3)} of its median` : '';
    found.race({ ours: ours.times, peer: 'scikit-learn', theirs: theirs?.times, target: 2, note });
    if (share) found.check(share <= 1.01, note);
  },
};

export const kMeansCases = [
  lloyd(1_000_000, 2, 16, 2, 4),
  lloyd(200_000, 3, 8, 4, 4),
  lloyd(200_000, 16, 32, 6, 4),
  lloyd(50_000, 64, 50, 8, 2),
  lloyd(20_000, 384, 50, 12, 1),
  bisecting,
];
