import { message, type Message } from '../messages/message';
import type { Column, Table } from '../table/table';

const NAMES_SHOWN = 8;

/** Finds a column by its exact name, or else by the only name that differs in case or blanks. */
export function columnFinder({ columns }: Table): (name: string) => Column | undefined {
  const loosely = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase();
  const exact = new Map(columns.map((column) => [column.name, column]));
  const loose = new Map<string, Column | undefined>();
  for (const column of columns) {
    const key = loosely(column.name);
    loose.set(key, loose.has(key) ? undefined : column);
  }
  return (name) => exact.get(name) ?? loose.get(loosely(name));
}

/** A list that fits in a sentence. */
export function shortList(items: (string | Message)[]): (string | Message)[] {
  if (items.length <= NAMES_SHOWN + 1) return items;
  const rest = message('features.more', { count: items.length - NAMES_SHOWN });
  return [...items.slice(0, NAMES_SHOWN), rest];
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
