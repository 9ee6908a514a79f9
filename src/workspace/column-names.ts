import type { TableInfo } from '../workers/jobs/data';
import type { Settings } from './settings';

// Settings name columns, whose names can change under them: with the encoding, or a sample's language.

/** The index of the column that has this name, or else once had it, or -1. */
export function placeOf({ columns }: TableInfo, wanted: string | null | undefined): number {
  const exact = columns.findIndex(({ name }) => name === wanted);
  return exact >= 0
    ? exact
    : columns.findIndex(({ formerNames }) => formerNames?.some((name) => name === wanted));
}

/** Every column that the settings choose for something. */
export function chosenNames({ column, label, log, rare, order, axis }: Settings): string[] {
  const ordered = order.flatMap(({ columns }) => columns);
  return [column ?? [], label ?? [], log, rare, ordered, axis ?? []].flat().filter(Boolean);
}

/** The same choices under the table's own names. `before` is the table in another encoding. */
export function withColumnsRespelled(
  settings: Settings,
  table: TableInfo,
  before = table,
): Settings {
  const respell = (name: string): string =>
    (table.columns[placeOf(table, name)] ?? table.columns[placeOf(before, name)])?.name ?? name;
  return {
    ...settings,
    column: settings.column && settings.column.map(respell),
    label: settings.label && respell(settings.label),
    log: settings.log.map(respell),
    rare: settings.rare.map(respell),
    order: settings.order.map((order) => ({ ...order, columns: order.columns.map(respell) })),
    axis: settings.axis && settings.axis.map(respell),
    type: settings.type.map(([name, type]) => [respell(name), type]),
    naIn: settings.naIn.map(([name, marker]) => [respell(name), marker]),
  };
}
