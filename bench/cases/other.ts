import { median } from 'd3-array';
import { Random } from '../../src/core/random';
import type { Link } from '../browser/visit';
import type { Case } from '../case';
import { matrixOf } from '../data';
import { sklearn } from '../peers/programs';
import { dbscan, meanShift } from './density';
import { type PeerFit, timeFit } from './fits';

const MOST_VALUES = 3_000_000;
const ROW_RANGES = [
  [50, 300],
  [300, 3000],
  [3000, 30_000],
  [30_000, 300_000],
];

/** Where scikit-learn lacks the method or metric, its K-means is a yardstick with no target. */
function defaults(kind: string, [n, d, k]: number[], link: Link, work?: string): Case {
  return {
    name: `other/${kind}-${n}x${d}-k${k}`,
    async run(bench, found) {
      const blobs = { n, d, centers: k, std: 1, dataSeed: bench.seed };
      const ours = await timeFit(bench, { ...blobs, k, ...link });
      const job = { work: work ?? 'KMeans', options: { n_clusters: k } };
      const theirs = sklearn<PeerFit>(bench, matrixOf(blobs), job);
      const note =
        work && theirs && `SSE ${(ours.sse / median(theirs.sses)!).toFixed(3)} of its median`;
      found.race({
        ours: ours.times,
        peer: `scikit-learn ${job.work}`,
        theirs: theirs?.times,
        target: work ? 1 : undefined,
        note,
      });
    },
  };
}

/** Shapes that nobody tuned on, for finding cliffs. */
export function otherCases(seed: number): Case[] {
  const random = new Random(seed);
  const between = (low: number, high: number): number =>
    Math.round(low * (high / low) ** random.uniform());
  const shape = ([low, high]: number[] = [50, 100_000]): number[] => {
    const n = between(low, high);
    return [n, between(1, Math.min(500, MOST_VALUES / n)), between(2, Math.min(200, n / 5))];
  };
  const anyDbscan = (metric: string, power: number): Case => {
    const [n, d] = [between(50, 30_000), between(1, 50)];
    return dbscan(`other/dbscan-${metric}-${n}x${d}`, n, d, 0.3 * d ** power, 1, metric);
  };
  const [n, d] = [between(50, 10_000), between(1, 4)];
  return [
    ...[...ROW_RANGES, ...ROW_RANGES].map((range) =>
      defaults('kmeans', shape(range), {}, 'KMeans'),
    ),
    defaults('bisecting', shape(), { algo: 'bisecting' }, 'BisectingKMeans'),
    defaults('manhattan', shape(), { metric: 'manhattan' }),
    defaults('cosine', shape(), { metric: 'cosine' }),
    defaults('canopy', shape(), { algo: 'canopy' }),
    anyDbscan('euclidean', 0.85),
    anyDbscan('manhattan', 1.3),
    meanShift(`other/meanshift-${n}x${d}`, n, d, 'bins', 1),
  ];
}
