import type { Pace } from '../../core/pace';
import { inBlocks } from '../../core/blocks';
import { keysOf } from './keys';
import type { Message } from '../../messages/message';
import { leftOutAmong } from './left-out';
import { Match, rowsMatching } from './search';
import { placesByKey } from '../../core/sort';
import { type Fitted, standingIn } from './standing';

export type Measure = 'row' | 'cluster' | 'distance' | 'margin' | 'next';

export interface RowOrder {
  /** A number is a column's place in the table. */
  by: Measure | number;
  descending: boolean;
}

export interface RowQuery {
  order: RowOrder;
  search: string;
  /** For the search: the name of noise, then of each cluster. */
  names: string[];
  /** One per row. Where given, rows with 0 are left out. */
  within: Uint8Array | null;
}

async function sortKeys(
  fitted: Fitted,
  rows: Int32Array,
  by: Exclude<RowOrder['by'], 'row'>,
  pace: Pace,
): Promise<Float64Array> {
  const { table, prepared, run } = fitted;
  if (typeof by === 'number') {
    const tableRows = rows.map((row) => prepared.tableRows[row]);
    return keysOf(table.columns[by], tableRows, pace);
  }
  const standing = standingIn(fitted);
  const { dims } = prepared.matrix;
  const rivalCost = dims * run.sizes.length * (run.rule?.kind === 'gaussians' ? dims : 1);
  const measures: Record<typeof by, [keyOf: (row: number) => number, cost: number]> = {
    cluster: [(row) => (run.labels[row] < 0 ? NaN : run.labels[row]), 1],
    distance: [(row) => standing.distanceOf(row), dims],
    margin: run.strengths
      ? [(row) => (run.labels[row] < 0 ? NaN : run.strengths![row]), 1]
      : [(row) => standing.rivalOf(row).margin, rivalCost],
    next: [(row) => standing.rivalOf(row).next ?? NaN, rivalCost],
  };
  const [keyOf, cost] = measures[by];
  const keys = new Float64Array(rows.length);
  await inBlocks(rows.length, cost, pace, (from, to) => {
    for (let at = from; at < to; at++) keys[at] = keyOf(rows[at]);
  });
  return keys;
}

/**
 * The rows that a query asks for, in order. Ties keep the table's order, and blanks come last.
 * Unless a sort is asked for, the best matches of a search come first.
 */
export async function listRows(
  fitted: Fitted,
  { order, search, names, within }: RowQuery,
  pace: Pace,
): Promise<{ rows: Int32Array; leftOut: Message | null }> {
  const { tableRows } = fitted.prepared;
  const found = search.trim() ? await rowsMatching(fitted, search, names, pace) : null;
  const all = new Int32Array(fitted.run.labels.length);
  let count = 0;
  const ranked = found && order.by === 'row' && !order.descending;
  const passes = ranked ? [Match.title, Match.exact, Match.rowNumber, Match.partial] : [null];
  for (const wanted of passes) {
    for (let row = 0; row < all.length; row++) {
      const match = found?.[tableRows[row]];
      if (within?.[row] !== 0 && (wanted ? match === wanted : match !== Match.none))
        all[count++] = row;
    }
  }
  const rows = all.subarray(0, count);
  const leftOut = found && leftOutAmong(fitted, found);
  if (order.by === 'row') return { rows: order.descending ? rows.reverse() : rows, leftOut };

  const keys = await sortKeys(fitted, rows, order.by, pace);
  if (order.descending) for (let at = 0; at < count; at++) keys[at] = -keys[at];
  const places = await placesByKey(keys, pace);
  for (let at = 0; at < count; at++) places[at] = rows[places[at]];
  return { rows: places, leftOut };
}
