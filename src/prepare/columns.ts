import { Problem } from '../core/problem';
import { message, type Message, type MessageKey } from '../messages/message';
import type { Column, NumberColumn, Table } from '../table/table';

/** The most values that a category may have as a feature. */
export const MAX_LEVELS = 50;
const NAMES_SHOWN = 8;

/** Finds a column by its exact name, the only one that differs in case or blanks, or a former one. */
export const columnFinder = cached(({ columns }: Table): ((name: string) => Column | undefined) => {
  const loosely = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();
  const exact = new Map(columns.map((column) => [column.name, column]));
  const former = new Map(
    columns.flatMap((column) => (column.formerNames ?? []).map((name) => [name, column] as const)),
  );
  const loose = new Map<string, Column | undefined>();
  for (const column of columns) {
    const key = loosely(column.name);
    loose.set(key, loose.has(key) ? undefined : column);
  }
  return (name) => exact.get(name) ?? loose.get(loosely(name)) ?? former.get(name);
});

/** The columns that a setting names. An empty name names none. */
export function columnsNamed(table: Table, parameter: string, names: string[]): Column[] {
  return names.flatMap((name) => {
    const column = name === '' ? [] : columnFinder(table)(name);
    if (column) return column;
    const columns = shortList(table.columns.map((each) => each.name));
    throw new Problem('features.unknownColumn', { parameter, name, columns });
  });
}

/** Refuses a second table that lacks a column which a model needs, or has no numbers in one. */
export function requireColumns(table: Table, any: string[], numbers: string[]): void {
  const find = columnFinder(table);
  const absent = [...new Set([...any, ...numbers])].filter((name) => !find(name));
  if (absent.length > 0) {
    throw new Problem('features.absentColumns', {
      count: absent.length,
      columns: shortList(absent),
    });
  }
  const notNumbers = [...new Set(numbers)].filter((name) => find(name)!.type !== 'number');
  if (notNumbers.length > 0) {
    throw new Problem('features.notNumbers', { columns: shortList(notNumbers) });
  }
}

/** A list that fits in a sentence. */
export function shortList(items: (string | Message)[], shown = NAMES_SHOWN): (string | Message)[] {
  if (items.length <= shown + 1) return items;
  const rest = message('features.more', { count: items.length - shown });
  return [...items.slice(0, shown), rest];
}

/** x1, x2 and so on, in order: the coordinates of points, as generated data names them. */
export function isCoordinate(table: Table, name: string): boolean {
  return /^x\d+$/.test(name) && table.columns[Number(name.slice(1)) - 1]?.name === name;
}

/** Remembers what `work` gives for each table or column, for as long as that lives. */
export function cached<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, work(key));
    return values.get(key) as Value;
  };
}

/** A column with the same heading and other values. */
export function numberColumn(
  { name, named }: Pick<Column, 'name' | 'named'>,
  values: Float64Array,
): NumberColumn {
  let missing = 0;
  for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) missing++;
  return { type: 'number', name, named, missing, values };
}

/** How many different values there are, or infinity as soon as there are more than `most`. */
export function distinctUpTo(values: Float64Array, most: number): number {
  const seen = new Set<number>();
  for (let i = 0; i < values.length; i++) {
    if (!Number.isNaN(values[i]) && seen.add(values[i]).size > most) return Infinity;
  }
  return seen.size;
}

const NAMES_OF_ROWS: MessageKey[] = [
  'features.reason.id',
  'features.reason.rowNumber',
  'features.reason.code',
  'features.reason.date',
  'features.reason.empty',
  'features.reason.survey',
];

/** Whether a column that is no feature for this reason only tells rows apart, and describes none. */
export function namesRows(reason: Message | undefined): boolean {
  return reason !== undefined && NAMES_OF_ROWS.includes(reason.key);
}
