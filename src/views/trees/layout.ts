import type { Branch } from '../../methods/hierarchy';

/**
 * A dendrogram shows this many tips, or a multiple of it, so that it holds still as k moves. A tree
 * of up to twice as many is shown whole.
 */
const TIPS = 40;
/** The gap between two sides of a split, as a share of all rows. */
const GAP = 0.03;

export interface Placed extends Branch {
  index: number;
  x: number;
  /** Its two sides, if its split is shown. */
  sides: Placed[];
}

function nested(branches: Branch[]): Placed[] {
  const placed = branches.map((branch, index): Placed => ({ ...branch, index, x: 0, sides: [] }));
  for (const branch of placed) if (branch.parent !== null) placed[branch.parent].sides.push(branch);
  return placed;
}

/** Tips stand at 0, 1, 2… and each fork is midway between its sides. */
export function layOutDendrogram(
  branches: Branch[],
  k: number,
): { placed: Placed[]; tips: Placed[] } {
  const isSmall = branches.length < 4 * TIPS;
  const placed = nested(
    isSmall ? branches : branches.slice(0, 2 * TIPS * Math.ceil((k + 1) / TIPS) - 1),
  );
  const tips: Placed[] = [];
  const place = (branch: Placed): number => {
    const [first, second] = branch.sides;
    branch.x = first ? (place(first) + place(second)) / 2 : tips.push(branch) - 1;
    return branch.x;
  };
  place(placed[0]);
  return { placed, tips };
}

/** Each branch is as wide as its rows, and is centred over the room that its sides need. */
export function layOutCondensed(branches: Branch[]): { placed: Placed[]; width: number } {
  const placed = nested(branches);
  const gap = GAP * branches[0].size * Math.min(1, 16 / branches.length);
  const rooms = placed.map(({ size }) => size);
  for (const { index, sides } of placed.toReversed()) {
    if (sides.length > 0)
      rooms[index] = Math.max(rooms[index], rooms[sides[0].index] + gap + rooms[sides[1].index]);
  }
  for (const { index, x, sides } of placed) {
    sides.forEach((side, i) => (side.x = x + (i - 0.5) * (rooms[index] - rooms[side.index])));
  }
  return { placed, width: rooms[0] };
}

/** The heights of the splits, from the root's down. */
export function splitHeights(branches: Branch[]): number[] {
  return branches
    .filter((_, index) => index % 2 === 1)
    .map(({ parent }) => branches[parent!].height);
}

/** The clusters that a cut at this height gives. */
export const clustersAt = (heights: number[], cut: number): number =>
  1 + heights.filter((height) => height > cut).length;

/** Midway between the split that makes `k` clusters and the next. `top` is above them all. */
export const cutFor = (heights: number[], k: number, top: number): number =>
  ((k === 1 ? top : (heights[k - 2] ?? 0)) + (heights[k - 1] ?? 0)) / 2;
