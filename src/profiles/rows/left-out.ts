import { type Message, message } from '../../messages/message';
import { columnFinder, shortList } from '../../prepare/columns';
import { cellOf, shownCellOf } from '../../table/table';
import type { Clustered } from '../groups';
import { Match } from './search';

const ROWS_NAMED = 3;
const COLUMNS_NAMED = 2;

function whyLeftOut({ table, prepared }: Clustered, tableRow: number): Message {
  const find = columnFinder(table);
  const titles = find(prepared.titleColumn ?? '');
  const title = titles ? shownCellOf(titles, tableRow) : null;
  const row =
    title === null ? message('clusters.leftOut.row', { row: tableRow + 1 }) : String(title);
  const { omit, columns } = prepared.resolved;
  if (omit.includes(tableRow + 1)) return message('clusters.leftOut.omitted', { row });
  const empty = columns.filter((name) => cellOf(find(name)!, tableRow) === null);
  if (empty.length === 0) return message('clusters.leftOut.unusable', { row });
  return message('clusters.leftOut.missing', { row, columns: shortList(empty, COLUMNS_NAMED) });
}

/** Says which matches of a search were not clustered, best first, and why. Null if all were. */
export function leftOutAmong(clustered: Clustered, matches: Uint8Array): Message | null {
  const unused = matches.slice();
  for (const tableRow of clustered.prepared.tableRows) unused[tableRow] = Match.none;
  const count = unused.reduce((sum, match) => sum + Math.sign(match), 0);
  if (count === 0) return null;
  const rows: Message[] = [];
  for (let match: number = Match.title; match > Match.none; match--) {
    let row = -1;
    while (rows.length < ROWS_NAMED && (row = unused.indexOf(match, row + 1)) >= 0) {
      rows.push(whyLeftOut(clustered, row));
    }
  }
  if (count > rows.length) rows.push(message('features.more', { count: count - rows.length }));
  return message('clusters.leftOut', { count, rows });
}
