import { samePartition } from '../agreement';
import type { Case } from '../case';
import { matrixOf } from '../data';
import { sklearn } from '../peers/programs';
import { type PeerFit, timeFit } from './fits';

const EVERY_CORE = { n_jobs: -1 };

export function dbscan(
  name: string,
  n: number,
  d: number,
  eps: number,
  target: number,
  metric = 'euclidean',
): Case {
  return {
    name,
    async run(bench, found) {
      const blobs = { n, d, centers: 8, std: 1, dataSeed: bench.seed };
      const ours = await timeFit(bench, { ...blobs, algo: 'dbscan', eps, minPts: 10, metric });
      const options = { eps, min_samples: 10, metric, ...EVERY_CORE };
      const theirs = sklearn<PeerFit>(bench, matrixOf(blobs), { work: 'DBSCAN', options });
      found.race({
        ours: ours.times,
        peer: 'scikit-learn',
        theirs: theirs?.times,
        target,
        note: `${ours.k} clusters`,
      });
      if (!theirs) return;
      found.check(
        ours.labels.every((label, row) => label < 0 === theirs.labels[row] < 0),
        'the noise differs',
      );
      // A border point may join any cluster that reaches it.
      found.check(
        samePartition(ours.labels, theirs.labels, theirs.core),
        'core points are grouped differently',
      );
    },
  };
}

export function meanShift(
  name: string,
  n: number,
  d: number,
  seeding: 'bins' | 'all',
  target: number,
): Case {
  return {
    name,
    async run(bench, found) {
      const blobs = { n, d, centers: 8, std: 1, dataSeed: bench.seed };
      const bandwidth = Math.sqrt(2 * d);
      const ours = await timeFit(bench, { ...blobs, algo: 'meanshift', bandwidth, seeding });
      // Starting its processes costs more than they save on a few binned seeds.
      const options = { bandwidth, ...(seeding === 'bins' ? { bin_seeding: true } : EVERY_CORE) };
      const theirs = sklearn<PeerFit>(bench, matrixOf(blobs), { work: 'MeanShift', options });
      found.race({
        ours: ours.times,
        peer: 'scikit-learn',
        theirs: theirs?.times,
        target,
        note: `${ours.k} modes`,
      });
      if (!theirs) return;
      const isOurs = (mode: number[]): boolean =>
        ours.centers.some(
          (center) => Math.hypot(...center.map((value, j) => value - mode[j])) < bandwidth / 1000,
        );
      found.check(
        ours.k === theirs.centers.length && theirs.centers.every(isOurs),
        'the modes differ',
      );
      found.check(samePartition(ours.labels, theirs.labels), 'labels differ');
    },
  };
}

export const densityCases = [
  dbscan('dbscan/200kx2', 200_000, 2, 0.1, 4),
  dbscan('dbscan/50kx8', 50_000, 8, 1.5, 4),
  meanShift('meanshift/20kx2-bins', 20_000, 2, 'bins', 4),
  meanShift('meanshift/3kx2-all', 3000, 2, 'all', 20),
];
