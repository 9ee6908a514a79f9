import { maxIndex, sum } from 'd3-array';
import { NOISE } from '../methods/run';
import type { Pace } from '../core/pace';
import { inBlocks } from '../core/blocks';
import type { Grouping } from './groups';
import { commonest, type Levels } from './levels';

const LISTED_LEVELS = 12;

/** Shares of a group's rows. With those of its levels they add up to 1. */
export interface MakeUp {
  /** One per listed level. */
  shares: number[];
  other: number;
  missing: number;
}

/** Arrays have one entry per group, apart from `levels`. */
export interface CategoryProfile {
  type: 'category';
  /** Goodman and Kruskal's tau, which is eta squared for the levels written as 0 and 1. */
  separation: number;
  /** The commonest levels. */
  levels: string[];
  overall: MakeUp;
  makeUps: MakeUp[];
  /** The group's commonest level, with its share there and in every row. Null if it has none. */
  leaders: ({ level: string; share: number; overall: number } | null)[];
  /** How many standard deviations the leader's share lies above its share of every row. */
  scores: number[];
}

const addUp = (tallies: number[][], width: number): number[] =>
  Array.from({ length: width }, (_none, code) => sum(tallies, (tally) => tally[code]));

/** The number of rows times their Gini impurity. */
function impurity(tally: number[]): number {
  const rows = sum(tally);
  return rows > 0 ? rows - sum(tally, (count) => count ** 2) / rows : 0;
}

export async function profileCategories(
  { names, codes }: Levels,
  { groups, places, labels }: Grouping,
  pace: Pace,
): Promise<CategoryProfile> {
  const width = names.length + 1;
  const tallies = Array.from({ length: groups.length + 1 }, () => addUp([], width));
  await inBlocks(labels.length, 1, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      if (codes[row] >= 0) tallies[places[labels[row] - NOISE]][codes[row]]++;
    }
  });
  const totals = addUp(tallies, width);
  const listed = commonest(totals.slice(0, names.length), LISTED_LEVELS);
  const makeUpOf = (tally: number[], rows: number): MakeUp => ({
    shares: listed.map((code) => tally[code] / rows),
    other: (sum(tally) - sum(listed, (code) => tally[code])) / rows,
    missing: (rows - sum(tally)) / rows,
  });
  const leaders = groups.map(({ size }, at) => {
    const code = maxIndex(tallies[at].slice(0, names.length));
    if (code < 0 || tallies[at][code] === 0) return null;
    const share = tallies[at][code] / size;
    return { level: names[code], share, overall: totals[code] / labels.length };
  });
  const clusters = tallies.filter((_tally, at) => groups[at]?.cluster >= 0);
  return {
    type: 'category',
    separation: Math.max(0, 1 - sum(clusters, impurity) / impurity(addUp(clusters, width))) || 0,
    levels: listed.map((code) => names[code]),
    overall: makeUpOf(totals, labels.length),
    makeUps: groups.map(({ size }, at) => makeUpOf(tallies[at], size)),
    leaders,
    scores: leaders.map((leader) => {
      if (!leader) return 0;
      const { share, overall } = leader;
      return (share - overall) / Math.sqrt(overall * (1 - overall)) || 0;
    }),
  };
}
