import { maxIndex, mean, median, minIndex } from 'd3-array';
import { inBlocks } from '../core/blocks';
import type { Pace } from '../core/pace';
import { message } from '../messages/message';
import { NOISE } from '../methods/run';
import { applyFeatures } from '../prepare/transform';
import type { NumberColumn } from '../table/table';
import { amountText } from './amounts';
import type { Clustered, Grouping } from './groups';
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
  column: NumberColumn;
  /** Each group's mean, in its rows' own standard deviations. */
  heights: number[];
}

/** For each group, where its shape peaks and where it is lowest, in the table's order. */
export async function shapeTraits(
  shapes: ShapeColumn[],
  { groups, places, labels, tableRows }: Grouping,
  pace: Pace,
): Promise<Trait[][]> {
  if (shapes.length === 0) return groups.map(() => []);
  const ends = groups.map((_group, place) => {
    const heights = shapes.map((shape) => shape.heights[place]);
    const [high, low] = [maxIndex(heights), minIndex(heights)];
    const both = high === low ? [] : [Math.min(high, low), Math.max(high, low)];
    return both.map((at) => ({ at, isHigh: at === high, departures: [] as number[] }));
  });
  // A mean of the cells would follow the largest rows, whose size the clustering ignored.
  await inBlocks(labels.length, shapes.length, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      const cells = shapes.map(({ column }) => column.values[tableRows[row]]);
      const level = mean(cells) ?? NaN;
      for (const { at, departures } of ends[places[labels[row] - NOISE]] ?? []) {
        departures.push(cells[at] - level);
      }
    }
  });
  return ends.map((both, place) =>
    both.map(({ at, isHigh, departures }) => {
      const { name: column, notation } = shapes[at].column;
      const direction = isHigh ? 'high' : 'low';
      const typical = median(departures) ?? NaN;
      const value = (typical > 0 ? '+' : '') + amountText(typical, notation);
      return {
        column,
        phrase: message(`features.trait.${direction}est`, { column }),
        figures: message('features.trait.againstOwn', { value }),
        brief: message('features.trait.value', { value }),
        direction,
        strength: Math.abs(shapes[at].heights[place]),
      };
    }),
  );
}
