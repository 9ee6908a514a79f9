import { UNASSIGNED } from '../methods/run';
import type { Pace } from '../core/pace';
import { momentsOf } from '../prepare/statistics';
import type { Prepared } from '../prepare/prepared';
import { cellOf, type Column } from '../table/table';
import { drawnRange } from './distribution';
import { holdsQuantities, levelsOf } from './levels';
import { keysOf } from './rows/keys';

const MOST_COLORS = 20;

/** What the legend says. `grey` is true when some rows have no colour. */
export type ColorKey = { grey: boolean } & (
  | { type: 'levels'; levels: { name: string; rows: number }[] }
  /** `beyond` says, for each end, whether outliers past it share its colour. */
  | { type: 'scale'; ends: (number | string)[]; beyond: boolean[] }
);

/** Arrays have one entry per row used. */
export interface ColumnColors {
  key: ColorKey;
  paint:
    | { type: 'groups'; labels: Int32Array; slots: number[] }
    | { type: 'scale'; values: Float64Array; low: number; high: number };
}

async function byScale(column: Column, { tableRows }: Prepared, pace: Pace): Promise<ColumnColors> {
  const values = await keysOf(column, tableRows, pace);
  const { count, min, max } = momentsOf(values);
  const { low, high } = column.type === 'number' ? drawnRange(values) : { low: min, high: max };
  const ends = [low, high].map((end) =>
    column.type === 'number' ? end : (cellOf(column, tableRows[values.indexOf(end)]) ?? ''),
  );
  return {
    key: { type: 'scale', ends, beyond: [min < low, max > high], grey: count < values.length },
    paint: { type: 'scale', values, low, high },
  };
}

async function byLevel(column: Column, prepared: Prepared, pace: Pace): Promise<ColumnColors> {
  const { names, codes } = await levelsOf(column, prepared, MOST_COLORS, pace);
  const levels = names.map((name) => ({ name, rows: 0 }));
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] >= 0 && codes[row] < levels.length) levels[codes[row]].rows++;
    else codes[row] = UNASSIGNED;
  }
  return {
    key: { type: 'levels', levels, grey: codes.includes(UNASSIGNED) },
    paint: { type: 'groups', labels: codes, slots: [...names.keys()] },
  };
}

/** Quantities and dates get a scale. Anything else gets a colour for each of its commonest levels. */
export function colorsOf(column: Column, prepared: Prepared, pace: Pace): Promise<ColumnColors> {
  const ordered = holdsQuantities(column, prepared) || column.type === 'date';
  return (ordered ? byScale : byLevel)(column, prepared, pace);
}
