import { max } from 'd3-array';
import { inBlocks } from '../core/blocks';
import type { Pace } from '../core/pace';
import { Problem } from '../core/problem';
import { message } from '../messages/message';
import { DAY_MS, dayOfNumber } from '../table/cells/numeric-dates';
import { wordsOf } from '../table/cells/words';
import type { Column, NumberColumn, Table } from '../table/table';
import { holdsKinds } from './bookkeeping';
import { cached, columnFinder, columnsNamed, numberColumn, requireColumns } from './columns';
import { daysOf } from './days';
import type { GroupedTable, Groups, Total } from './groups';
import { ID } from './not-measured';
import { reasonsOf } from './roles';

/** Amounts with these names add up. Anything else, such as a price or a score, is averaged. */
const ADDITIVE =
  /\b(amount|amt|total|quantity|qty|units|items|count|sales|revenue|spend|spent|spending|cost|profit|value|paid|payment|dollars|clicks|views|visits|minutes|hours|duration|distance)\b|金额|数量|销量|销售额|消费|收入|利润|次数|时长|总/;
const RATE = /\b(per|unit|average|avg|mean|rate|ratio|percent|pct)\b|单价|平均|率/;
export const addsUp = (words: string): boolean => ADDITIVE.test(words) && !RATE.test(words);
const PERSON = /customer|cust|client|user|member|patient|student|account|客户|用户|会员|顾客/;
/** Grouping is offered when it leaves at least this many rows, each made of this many on average. */
const LEAST_GROUPS = 10;
const LEAST_ROWS_PER_GROUP = 1.5;

interface Keys {
  /** Each row's group, numbered in order of appearance; -1 where the ID is missing. */
  groupOf: Int32Array;
  /** Each group's first row. */
  firstRows: number[];
}

const cellsOf = (column: Column): Float64Array | Int32Array =>
  column.type === 'number' ? column.values : column.codes;

const isMissing = (column: Column, cell: number): boolean =>
  column.type === 'number' ? Number.isNaN(cell) : cell < 0;

async function keysOf(column: Column, pace: Pace): Promise<Keys> {
  const cells = cellsOf(column);
  const groups = new Map<number, number>();
  const groupOf = new Int32Array(cells.length).fill(-1);
  const firstRows: number[] = [];
  await inBlocks(cells.length, 4, pace, (from, to) => {
    for (let row = from; row < to; row++) {
      if (isMissing(column, cells[row])) continue;
      if (!groups.has(cells[row])) groups.set(cells[row], firstRows.push(row) - 1);
      groupOf[row] = groups.get(cells[row])!;
    }
  });
  return { groupOf, firstRows };
}

const groupCounts = new WeakMap<Column, number>();

/** The ID that the table would best have one row for, if one repeats. People come before things. */
export async function repeatedId(
  table: Table,
  pace: Pace,
): Promise<{ column: string; groups: number } | null> {
  const reasons = reasonsOf(table);
  const isPerson = ({ name }: Column): number => Number(PERSON.test(wordsOf(name)));
  const ids = table.columns.filter((column, index) => {
    if (column.type === 'number') return reasons[index] === 'id' || isPersonAlone(column);
    return ID.test(wordsOf(column.name)) || isPersonAlone(column);
  });
  for (const column of ids.sort((a, b) => isPerson(b) - isPerson(a))) {
    const groups = groupCounts.get(column) ?? (await keysOf(column, pace)).firstRows.length;
    groupCounts.set(column, groups);
    const repeats = table.rows - column.missing >= LEAST_ROWS_PER_GROUP * groups;
    if (repeats && groups >= LEAST_GROUPS) return { column: column.name, groups };
  }
  return null;
}

/** Such as "customer" or "Client name", but not "customer age". */
function isPersonAlone({ name }: Column): boolean {
  const words = wordsOf(name);
  return PERSON.test(words) && /^( ?name|名称)?$/.test(words.replace(PERSON, ''));
}

/** Each row's day since 1970. */
const rowDays = cached((column: Column): { days: Float64Array; guessed: boolean } => {
  if (column.type === 'number') return { days: column.values.map(dayOfNumber), guessed: false };
  const { days, guessed } = daysOf(column.levels);
  return { days: new Float64Array(column.codes).map((code) => days[code] ?? NaN), guessed };
});

/** Each group's first cell that is not missing, or a missing one. */
function firstCells(column: Column, { groupOf, firstRows }: Keys): Float64Array {
  const cells = cellsOf(column);
  const firsts = Float64Array.from(firstRows, (row) => cells[row]);
  groupOf.forEach((group, row) => {
    if (group >= 0 && isMissing(column, firsts[group])) firsts[group] = cells[row];
  });
  return firsts;
}

function neverDiffers(column: Column, keys: Keys): boolean {
  const [cells, firsts] = [cellsOf(column), firstCells(column, keys)];
  return keys.groupOf.every(
    (group, row) => group < 0 || cells[row] === firsts[group] || isMissing(column, cells[row]),
  );
}

/** Chooses the totals for one row per value of a column. */
export async function planGroups(table: Table, name: string, pace: Pace): Promise<Groups> {
  const [key] = columnsNamed(table, 'group', [name]);
  const keys = await keysOf(key, pace);
  const reasons = reasonsOf(table);
  const taken = new Set(table.columns.map((column) => column.name));
  const fresh = (wanted: string): string => (taken.has(wanted) ? fresh(`${wanted}_`) : wanted);

  const totals: Total[] = [{ name: fresh('count'), of: null, as: 'count' }];
  for (const [index, column] of table.columns.entries()) {
    if (pace.due()) await pace.rest();
    if (column === key) continue;
    const { name: of } = column;
    if (reasons[index] === 'date') {
      const last = max(rowDays(column).days);
      const until = last !== undefined && new Date(last * DAY_MS).toJSON()?.slice(0, 10);
      if (until) totals.push({ name: fresh(`days since last ${of}`), of, as: 'daysSince', until });
    } else if (neverDiffers(column, keys)) {
      totals.push({ name: of, of, as: 'first' });
    } else if (column.type === 'number' && reasons[index] === null && !holdsKinds(column)) {
      const adds = addsUp(wordsOf(of));
      for (const as of ['sum', 'mean'] as const) {
        const spare = adds !== (as === 'sum');
        totals.push({ name: fresh(`${of} (${as})`), of, as, ...(spare && { spare }) });
      }
    }
  }
  return { column: key.name, totals };
}

function firstOf(column: Column, keys: Keys): Column {
  const cells = firstCells(column, keys);
  const missing = cells.filter((cell) => isMissing(column, cell)).length;
  if (column.type === 'number') return { ...column, missing, values: cells };
  return { ...column, missing, codes: Int32Array.from(cells) };
}

/** A group with no value has no total. */
function totalOf({ as, until }: Total, column: Column, { groupOf, firstRows }: Keys): Float64Array {
  const cells = as === 'daysSince' ? rowDays(column).days : cellsOf(column);
  const counts = new Float64Array(firstRows.length);
  const totals = new Float64Array(firstRows.length).fill(as === 'daysSince' ? -Infinity : 0);
  groupOf.forEach((group, row) => {
    if (group < 0 || Number.isNaN(cells[row])) return;
    counts[group]++;
    totals[group] =
      as === 'daysSince' ? Math.max(totals[group], cells[row]) : totals[group] + cells[row];
  });
  const lastDay = Date.parse(until ?? '') / DAY_MS;
  return totals.map((total, group) => {
    if (as === 'count') return counts[group];
    if (counts[group] === 0) return NaN;
    return as === 'sum' ? total : as === 'mean' ? total / counts[group] : lastDay - total;
  });
}

/** One row per ID, in order of appearance. Rows without an ID are left out. */
export async function groupTable(table: Table, groups: Groups, pace: Pace): Promise<GroupedTable> {
  const sources = (kinds: Total['as'][]): string[] =>
    groups.totals.flatMap(({ of, as }) => (kinds.includes(as) ? of! : []));
  requireColumns(
    table,
    [groups.column, ...sources(['first', 'daysSince'])],
    sources(['sum', 'mean']),
  );
  const find = columnFinder(table);
  const key = find(groups.column)!;
  const keys = await keysOf(key, pace);
  if (keys.firstRows.length === 0) throw new Problem('features.noIds', { column: key.name });

  const notices = [...table.notices];
  if (key.missing > 0) {
    notices.push(message('features.withoutId', { count: key.missing, column: key.name }));
  }
  const columns = [{ ...firstOf(key, keys), name: groups.column }];
  for (const total of groups.totals) {
    if (pace.due()) await pace.rest();
    const { name, of, as } = total;
    const source = of === null ? key : find(of)!;
    if (as === 'first') {
      columns.push({ ...firstOf(source, keys), name });
      continue;
    }
    const column = numberColumn({ name, named: true }, totalOf(total, source, keys));
    const keepsUnit = as === 'sum' || as === 'mean';
    columns.push(keepsUnit ? { ...column, notation: (source as NumberColumn).notation } : column);
    if (as === 'daysSince' && rowDays(source).guessed) {
      notices.push(message('features.monthFirst', { column: source.name }));
    }
  }
  const rows = keys.firstRows.length;
  return { name: table.name, rows, columns, notices, groupedBy: groups, ungrouped: table };
}
