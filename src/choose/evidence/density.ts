import { max, median, min, range, sum } from 'd3-array';
import { rowOf, type Matrix } from '../../core/matrix';
import { squaredDistance } from '../../core/distance';
import { withoutProgress } from '../../core/pace';
import { localPool, type Task } from '../../core/pool';
import { condense, type CondensedTree } from '../../methods/hdbscan/condense';
import { membersOf, mostStableOf } from '../../methods/hdbscan/select';
import { NOISE } from '../../methods/run';
import { evenlySpaced } from '../../methods/shared/drawing';
import { mergesAlong } from '../../methods/shared/merges';
import { withoutNoise } from '../../methods/shared/noise';
import { type Partition, restrict } from '../../metrics/partition';
import { spaceOf } from '../../spatial/space';
import { spanningTree } from '../../spatial/spanning-tree';
import { Tree } from '../../spatial/tree';
import { THRESHOLDS } from '../thresholds';
import { bordersOf } from './borders';
import type { DensityLevel } from './evidence';

// HDBSCAN's evidence: how much denser each group is than the place where it joins another.

const LEAST_SIZE = 5;
/** On more rows than the sample has, `minSamples` grows with them, until searches would be slow. */
const MOST_SAMPLES = 50;
/** A group has at least this many times the root of the rows. */
const SIZE_BY_ROOT = 0.7;
/** The clarity of the clumps that chance leaves in evenly spread rows. */
const CHANCE_CLARITY = 8;
const MOST_K = 40;
const PROBED_ROWS = 40;

/**
 * For a candidate: how many of its rows lie around a typical one, within the distance at which it
 * joins its sibling. At the join there are `minSamples`, in any number of dimensions.
 */
function contrastOf(matrix: Matrix, tree: CondensedTree, candidate: number): number {
  const { labels } = membersOf(tree, [candidate]);
  const members = range(matrix.rows)
    .filter((row) => labels[row] === 0)
    .map((row) => rowOf(matrix, row));
  const reach = tree.candidates[candidate].birth ** -2;
  const around = (center: Float64Array): number =>
    members.reduce((count, row) => count + Number(squaredDistance(center, row) < reach), 0);
  return median(evenlySpaced(0, members.length, PROBED_ROWS), (i) => around(members[i]))!;
}

function coresOf({ k, labels }: Partition, { densities }: CondensedTree): Partition {
  const members = range(k).map((): number[] => []);
  labels.forEach((label, row) => members[label]?.push(densities[row]));
  const middles = members.map((each) => median(each)!);
  return {
    k,
    labels: labels.map((label, row) => (densities[row] >= middles[label] ? label : NOISE)),
  };
}

interface Sample {
  matrix: Matrix;
  narrow: Matrix;
  compared: Int32Array;
  tableRows: number;
  minSamples: number;
}

export const densityTask: Task<Sample, DensityLevel[]> = {
  name: 'densityEvidence',
  async run({ matrix, narrow, compared, tableRows, minSamples }, given) {
    const pace = withoutProgress(given);
    const context = { pace, pool: localPool() };
    const leastSize = Math.max(LEAST_SIZE, Math.floor(SIZE_BY_ROOT * Math.sqrt(matrix.rows)));
    const index = await Tree.build(await spaceOf(matrix, 'euclidean', pace), pace);
    const span = await spanningTree(index, Math.min(minSamples, matrix.rows), context);
    const tree = await condense(await mergesAlong(span, pace), leastSize, pace);

    const leaves = (tree.candidates.length + 1) / 2;
    const choices = range(2, Math.min(leaves, MOST_K) + 1).map((k) => mostStableOf(tree, k));
    const contrasts = new Map<number, number>();
    for (const candidate of new Set(choices.flat())) {
      contrasts.set(candidate, contrastOf(matrix, tree, candidate));
      if (pace.due()) await pace.rest();
    }
    const coverageOf = (chosen: number[]): number =>
      sum(chosen, (each) => tree.candidates[each].size) / matrix.rows;
    // Chance clumps are faint, and part only once many rows have dropped out as noise.
    const clarities = choices.map(
      (chosen) => min(chosen, (each) => contrasts.get(each))! * coverageOf(chosen),
    );
    const finest = choices.findLast((chosen) => coverageOf(chosen) >= THRESHOLDS.covering);

    const factor = tableRows / matrix.rows;
    const method = {
      algo: 'hdbscan',
      minClusterSize: Math.round(leastSize * factor),
      minSamples: Math.min(MOST_SAMPLES, Math.round(minSamples * factor)),
      noise: 'nearest',
    } as const;
    const levels: DensityLevel[] = [];
    for (const [i, chosen] of choices.entries()) {
      const sharpness = clarities[i] / max([CHANCE_CLARITY, ...clarities.slice(i + 1)])!;
      if (sharpness <= 1 && chosen !== finest) continue;
      const groups = { k: chosen.length, labels: membersOf(tree, chosen).labels };
      const cores = restrict(coresOf(groups, tree), compared);
      const level: DensityLevel = { ...restrict(groups, compared), method, cores, sharpness };
      if (chosen === finest) {
        const labels = await withoutNoise(matrix, groups.labels, 'euclidean', context);
        level.borders = await bordersOf(narrow, { ...groups, labels }, pace);
      }
      levels.push(level);
    }
    return levels;
  },
};
