import { greatest, maxIndex, minIndex } from 'd3-array';
import { rowOf, type Matrix } from '../core/matrix';
import { isExhausted } from './curves/picks';
import type { Traced } from './curves/trace';
import { purity } from './partition';
import { scatterOf } from './scores';
import type { Sweep } from './sweep-result';
import type { Grouping } from './verdict-groups';
import { isTail } from './verdict-tails';

/** Among many small clusters, a few rows stand apart by chance; joined groups have to be larger. */
const LEAST_JOINED_ROWS = 12;
const LEAST_JOINED_SHARE = 0.03;
const LEAST_ROWS_PER_CLUSTER = 7;
/** An overlapping cluster with less than this part of an even share may be only a skewed tail. */
const LEAST_EVEN_SHARE = 1 / 3;
/** An ill-fitting reference box alone lifts the gap a little, most of all at a small k. */
const leastGapRise = (k: number): number => Math.max(0.1, 0.5 / k);
/** K-means has found some groups when this share of its rows is with the right one. */
const LEAST_PURITY = 0.9;

/** Why a k is recommended. `groups` may be less than k, since strays take centres too. */
export interface Finding {
  reason: 'none' | 'apart' | 'joined' | 'cut' | 'overlapping' | 'repeats' | 'curved' | 'beyond';
  k: number;
  groups: number;
}

const NONE: Finding = { reason: 'none', k: 1, groups: 1 };

/** The most groups that K-means gives one cluster each, at the first k that does so. */
function apart(groupings: Grouping[]): Finding {
  const best = greatest(
    groupings.filter(({ clean, sizes }) => clean && sizes.length > 1),
    ({ sizes }) => sizes.length,
  );
  return best ? { reason: 'apart', k: best.k, groups: best.sizes.length } : NONE;
}

/** The most groups, made of any number of clusters, that show at two values of k. */
function joined(groupings: Grouping[], { matrix, partitions }: Traced['scored']): Finding {
  const least = Math.max(LEAST_JOINED_ROWS, LEAST_JOINED_SHARE * matrix.rows);
  const second = groupings
    .filter(({ k }) => k * LEAST_ROWS_PER_CLUSTER <= matrix.rows)
    .map(({ k, labels, sizes }) => ({
      k,
      labels,
      groups: sizes.filter((size) => size >= least).length,
    }))
    .sort((a, b) => b.groups - a.groups)
    .at(1);
  if (!second || second.groups < 2) return NONE;
  const { groups } = second;
  const found =
    groups > partitions.length || purity(partitions[groups - 1], second) >= LEAST_PURITY;
  return { reason: found ? 'joined' : 'cut', k: groups, groups };
}

function isBalanced({ flows, sampleSize }: Sweep, k: number): boolean {
  return Math.min(...flows[k - 1].sizes) >= (LEAST_EVEN_SHARE * sampleSize) / k;
}

/**
 * The k that the classic criteria agree on, if it beats noise. To split groups that stand apart, it
 * also has to be a peak of the gap, which halving long clusters is not.
 */
function overlapping({ curves, scored }: Traced, groupings: Grouping[], splits: boolean): Finding {
  const { picks, gap, gapError, ks } = curves;
  const votes = [picks.elbow, picks.silhouette, picks.calinskiHarabasz];
  const needed = gap[0] === null ? 3 : 2;
  const k = votes.find((vote) => vote && votes.filter((other) => other === vote).length >= needed);
  if (!k || !isBalanced(curves, k)) return NONE;
  const scatter = scatterOf(scored.matrix, scored.partitions[k - 1]);
  if (isTail(scatter, minIndex(scatter.sizes), maxIndex(scatter.sizes))) return NONE;
  // Curves that only climb all end at the top of the range, so there the groups must show as well.
  if (k > ks.length - 2 && groupings.every(({ sizes }) => sizes.length <= k / 2)) return NONE;
  if (gap[0] !== null) {
    const [value, error] = [gap[k - 1]!, gapError[k - 1]!];
    const beatsOne = value - gap[0] >= Math.max(leastGapRise(k), 1.5 * error);
    // One cluster among many changes the gap little, so look back by a fifth.
    const earlier = k - Math.ceil(k / 5);
    if (!beatsOne || value - gap[earlier - 1]! < 2 * error) return NONE;
    if (splits && k < ks.length && gap[k]! > value + error) return NONE;
  }
  return { reason: 'overlapping', k, groups: k };
}

/** A few points, each repeated many times, that are not just every combination of some levels. */
function repeats(curves: Sweep, dims: number): Finding {
  const { sse, flows, sampleSize } = curves;
  const k = flows.length;
  if (!isExhausted(sse as number[], k) || sampleSize < 4 * k || !isBalanced(curves, k)) return NONE;
  const points: Matrix = { rows: k, dims, values: flows[k - 1].centers };
  let combinations = 1;
  for (let j = 0; j < dims; j++) {
    combinations *= new Set(flows.map((_flow, i) => Math.fround(rowOf(points, i)[j]))).size;
  }
  return k < combinations ? { reason: 'repeats', k, groups: k } : NONE;
}

/**
 * The finding with the most groups; on a tie, the best founded. `groupings` holds one for each k
 * from 1, and `probes` some for larger values. `thin` rows lie along one line, where chance gaps
 * are common and K-means needs no help to find real ones.
 */
export function weigh(
  traced: Traced,
  groupings: Grouping[],
  probes: Grouping[],
  thin: boolean,
): Finding {
  const { curves, scored } = traced;
  const top = curves.ks.length;
  const separate = apart(groupings.filter(({ k, sizes }) => k <= top || sizes.length > top));
  const findings = [
    separate,
    overlapping(traced, groupings, separate.groups > 1),
    // A probe's clusters are small enough to follow any shape, so it needs no second.
    thin ? NONE : joined([...groupings, ...probes, ...probes], scored),
    repeats(curves, scored.matrix.dims),
  ];
  const best = greatest(findings, ({ groups }) => groups)!;
  // Small groups count in a probe too, once there are more than chance would give.
  const probed = probes
    .map(({ sizes }) => sizes.length)
    .filter((count) => count > groupings.length);
  const groups = Math.max(best.groups, ...probed);
  return groups > top ? { reason: 'beyond', k: top, groups } : best;
}
