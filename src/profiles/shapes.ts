import { maxIndex, mean, minIndex } from 'd3-array';
import type { Pace } from '../core/pace';
import { message } from '../messages/message';
import { applyFeatures } from '../prepare/transform';
import { amountText } from './amounts';
import type { Clustered } from './groups';
import type { NumberProfile } from './numbers';
import type { Trait } from './traits';

/** Under `scale=rows`, gives a column as the clustering saw it: each cell against its own row. */
export async function shapeReader(
  { table, prepared: { features } }: Clustered,
  pace: Pace,
): Promise<(column: string) => Float64Array | null> {
  const positions = new Map(
    features.flatMap((each, j) => ('byRow' in each ? [[each.column, j]] : [])),
  );
  if (positions.size === 0) return () => null;
  const { matrix, tableRows } = await applyFeatures(table, features, pace);
  return (column) => {
    const j = positions.get(column);
    if (j === undefined) return null;
    const values = new Float64Array(table.rows).fill(NaN);
    tableRows.forEach((tableRow, row) => (values[tableRow] = matrix.values[row * matrix.dims + j]));
    return values;
  };
}

export interface ShapeColumn {
  name: string;
  profile: NumberProfile;
  /** Each group's mean, in its rows' own standard deviations. */
  heights: number[];
}

/** Where a group's shape peaks and where it is lowest, in the table's order. */
export function shapeTraits(columns: ShapeColumn[], place: number): Trait[] {
  const heights = columns.map((column) => column.heights[place]);
  const [high, low] = [maxIndex(heights), minIndex(heights)];
  if (high === low) return [];
  const level = mean(columns, ({ profile }) => profile.means[place]) ?? NaN;
  return [Math.min(high, low), Math.max(high, low)].map((at) => {
    const { name: column, profile } = columns[at];
    const direction = at === high ? 'high' : 'low';
    const value = amountText(profile.means[place], profile.measure);
    const overall = amountText(level, profile.measure);
    return {
      column,
      phrase: message(`features.trait.${direction}est`, { column }),
      figures: message('features.trait.againstOwn', { value, overall }),
      brief: message('features.trait.value', { value }),
      direction,
      strength: Math.abs(heights[at]),
    };
  });
}
