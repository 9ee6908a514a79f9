import { greatest } from 'd3-array';
import { rowOf, type Matrix } from '../core/matrix';
import { isExhausted } from './curves/picks';
import type { Traced } from './curves/trace';
import { purity } from '../metrics/partition';
import type { Sweep } from './sweep-result';
import type { Grouping } from './verdict-groups';
import { agreedK, isBalanced } from './verdict-curves';

/** Among many small clusters, a few rows stand apart by chance; joined groups have to be larger. */
const LEAST_JOINED_ROWS = 12;
const LEAST_JOINED_SHARE = 0.03;
const LEAST_ROWS_PER_CLUSTER = 7;
/** K-means has found some groups when this share of its rows is with the right one. */
const LEAST_PURITY = 0.9;

/** Why a k is recommended. `groups` may be less than k, since strays take centres too. */
export interface Finding {
  reason:
    'none' | 'apart' | 'joined' | 'cut' | 'overlapping' | 'loose' | 'repeats' | 'curved' | 'beyond';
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
  const agreed = agreedK(traced, groupings, separate.groups > 1);
  const findings: Finding[] = [
    separate,
    agreed ? { reason: 'overlapping', k: agreed, groups: agreed } : NONE,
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
