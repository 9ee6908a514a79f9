import { inBlocks } from '../core/blocks';
import type { Pace } from '../core/pace';
import { message } from '../messages/message';
import { NOISE } from '../methods/run';
import { onSphere, placeAbove } from '../prepare/places';
import type { Places } from '../prepare/prepared';
import type { Grouping } from './groups';
import type { Trait } from './traits';

export interface Whereabouts extends Record<keyof Places, number> {
  /** The root of the mean squared distance from the centre, in kilometres. */
  reach: number;
}

/** Where each group lies, then all rows. A mean of longitudes would fail across the 180th meridian. */
export async function whereaboutsOf(
  latitudes: Float64Array,
  longitudes: Float64Array,
  { groups, places, labels, tableRows }: Grouping,
  pace: Pace,
): Promise<Whereabouts[]> {
  const totals = [...groups, null].map(() => ({ rows: 0, sums: [0, 0, 0], squares: 0 }));
  await inBlocks(labels.length, 8, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      const place = places[labels[row] - NOISE];
      const [latitude, longitude] = [latitudes[tableRows[row]], longitudes[tableRows[row]]];
      for (const at of new Set([place, groups.length])) {
        totals[at].rows++;
        for (let axis = 0; axis < 3; axis++) {
          const coordinate = onSphere(latitude, longitude, axis);
          totals[at].sums[axis] += coordinate;
          totals[at].squares += coordinate ** 2;
        }
      }
    }
  });
  return totals.map(({ rows, sums, squares }) => {
    const [x, y, z] = sums.map((sum) => sum / rows);
    const reach = Math.sqrt(Math.max(0, squares / rows - Math.hypot(x, y, z) ** 2));
    return { ...placeAbove(x, y, z), reach };
  });
}

export function placeTrait(column: string, { latitude, longitude, reach }: Whereabouts): Trait {
  const degrees = (value: number, sides: string): string =>
    `${Math.abs(value).toFixed(2)}°${sides[Number(value < 0)]}`;
  const place = `${degrees(latitude, 'NS')} ${degrees(longitude, 'EW')}`;
  const distance = { reach: Number(reach.toPrecision(2)) };
  return {
    column,
    phrase: message('features.trait.around', { place }),
    figures: message('features.trait.reach', distance),
    brief: message('features.trait.reachBrief', distance),
    direction: 'level',
    strength: 1,
  };
}
