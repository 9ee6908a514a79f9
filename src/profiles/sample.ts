import { Random } from '../core/random';
import { NOISE } from '../methods/run';
import type { Grouping } from './groups';

export interface GroupSample {
  /** Among the rows used, ascending. */
  rows: Int32Array;
  /** How many rows each stands for. */
  weights: Float64Array;
}

/** About `size` rows in the groups' proportions, but at least `least` of each, or all that it has. */
export function sampleGroups(
  { groups, places, labels }: Grouping,
  size: number,
  least: number,
): GroupSample {
  const sizes = groups.map((group) => group.size);
  sizes.push(labels.length - sizes.reduce((sum, each) => sum + each, 0));
  const quotas = sizes.map((each) =>
    Math.min(each, Math.max(least, Math.ceil((each * size) / labels.length))),
  );
  const [wanted, unseen] = [[...quotas], [...sizes]];
  const random = new Random(0);
  const rows: number[] = [];
  const weights: number[] = [];
  // Selection sampling: one pass, which fills every quota exactly.
  for (let row = 0; row < labels.length; row++) {
    const place = places[labels[row] - NOISE];
    if (random.below(unseen[place]--) >= wanted[place]) continue;
    wanted[place]--;
    rows.push(row);
    weights.push(sizes[place] / quotas[place]);
  }
  return { rows: Int32Array.from(rows), weights: Float64Array.from(weights) };
}
