import type { NumberColumn } from '../table/table';
import { cached } from './columns';
import { summarise } from './summary';

const NINES = /^-?9{2,}(\.9+)?$/;
const ROUND_NEGATIVE = /^-([1-9]0{2,}|[19])$/;

/** A column's least or greatest value, if it is of the kind typed for "missing" and stands apart. */
export const suspectedMarkers = cached(
  (column: NumberColumn): { value: number; count: number }[] => {
    const { min, max } = summarise(column);
    if (min === undefined || max === undefined) return [];
    return [min, max].flatMap((value) => {
      const nines = NINES.test(String(value));
      if (!nines && !(value === min && ROUND_NEGATIVE.test(String(value)))) return [];

      const { count, low, high, atLow } = apartFrom(column.values, value);
      if (!(high > low)) return [];
      // How far it lies from the other values, in multiples of their range.
      const gap = Math.max(low - value, value - high) / (high - low);
      const farOut = count > 1 ? gap > 1 : nines && gap > 5;
      // A lone negative among quantities, and commoner than the smallest of them.
      const wrongSign = value < 0 && low >= 0 && high >= 10 && count >= 3 * atLow;
      return (farOut && Math.abs(value) > 1) || wrongSign ? { value, count } : [];
    });
  },
);

/** How often `value` occurs, the range of the other values, and how often their least occurs. */
function apartFrom(
  values: Float64Array,
  value: number,
): { count: number; low: number; high: number; atLow: number } {
  let count = 0;
  let low = Infinity;
  let high = -Infinity;
  let atLow = 0;
  for (let i = 0; i < values.length; i++) {
    const cell = values[i];
    if (cell === value) {
      count++;
      continue;
    }
    if (cell > high) high = cell;
    if (cell < low) [low, atLow] = [cell, 0];
    if (cell === low) atLow++;
  }
  return { count, low, high, atLow };
}
