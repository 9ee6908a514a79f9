import { agreement } from '../../src/metrics/agreement';
import { samePartition } from '../agreement';
import type { Case } from '../case';
import { matrixOf } from '../data';
import { fastcluster, fastHdbscan } from '../peers/programs';
import { type PeerFit, timeFit } from './fits';

const BLOBS = 8;

export function hdbscan(name: string, n: number, d: number, target: number): Case {
  return {
    name,
    async run(bench, found) {
      const blobs = { n, d, centers: BLOBS, std: 1, dataSeed: bench.seed };
      const ours = await timeFit(bench, {
        ...blobs,
        algo: 'hdbscan',
        minClusterSize: 100,
        minSamples: 10,
      });
      // Its min_samples leaves out the row itself.
      const options = { min_cluster_size: 100, min_samples: 9 };
      const theirs = fastHdbscan<PeerFit>(bench, matrixOf(blobs), { work: 'hdbscan', options });
      found.race({
        ours: ours.times,
        peer: 'fast_hdbscan',
        theirs: theirs?.times,
        target,
        note: `${ours.k} clusters`,
      });
      if (!theirs) return;
      const codes = Int32Array.from(theirs.labels, (label) => label + 1);
      const levels = Array.from(new Set([0, ...codes]), String);
      const { ari } = agreement(Int32Array.from(ours.labels), ours.k, {
        column: 'peer',
        codes,
        levels,
      });
      found.check(ari >= 0.99, `the adjusted Rand index is ${ari}`);
    },
  };
}

export function hierarchical(
  name: string,
  n: number,
  d: number,
  linkage: string,
  target: number,
): Case {
  return {
    name,
    async run(bench, found) {
      const blobs = { n, d, centers: BLOBS, std: 1, dataSeed: bench.seed };
      // More clusters than blobs, so that the cut depends on the merges within them.
      const k = 3 * BLOBS;
      const ours = await timeFit(bench, { ...blobs, algo: 'hierarchical', linkage, k });
      const theirs = fastcluster<PeerFit>(bench, matrixOf(blobs), {
        work: 'linkage',
        options: { linkage, k },
      });
      found.race({ ours: ours.times, peer: 'fastcluster', theirs: theirs?.times, target });
      if (theirs) found.check(samePartition(ours.labels, theirs.labels), 'the cuts differ');
    },
  };
}

export const treeCases = [
  hdbscan('hdbscan/200kx2', 200_000, 2, 2),
  hdbscan('hdbscan/50kx8', 50_000, 8, 2),
  hierarchical('ward/20kx2', 20_000, 2, 'ward', 4),
  hierarchical('ward/20kx16', 20_000, 16, 'ward', 4),
  hierarchical('average/10kx16', 10_000, 16, 'average', 2),
];
