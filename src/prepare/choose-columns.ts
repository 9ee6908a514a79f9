import { Problem } from '../core/problem';
import { type Message, message } from '../messages/message';
import type { Column, Table } from '../table/table';
import { columnsNamed, shortList } from './columns';
import { withKinds } from './kinds';
import { answerOrders, byColumn } from './orders';
import { asPlaces, findPlaces } from './places';
import type { ColumnRole, FeatureSettings, Places } from './prepared';
import { defaultRoles, storedRoles } from './roles';

export interface Chosen {
  /** With its codes for a kind as categories. Every column here is one of its own. */
  table: Table;
  /** The columns that became categories. */
  kinds: string[];
  columns: Column[];
  label: Column | undefined;
  roles: ColumnRole[];
  /** The levels of each ordered feature. Empty for answers whose order the user took away. */
  orders: Map<string, string[]>;
  /** Set when the features are a place and nothing else, to be clustered on the sphere. */
  sphere: Places | null;
}

/** A column that the settings name wins over a default; one named for both roles is the label. */
export function chooseColumns(given: Table, settings: FeatureSettings): Chosen {
  const { table, kinds } = withKinds(given, keptAsRead(given, settings));
  const defaults = settings.defaults ? storedRoles(table) : defaultRoles(table);
  const byDefault = (role: ColumnRole['role']): Column[] =>
    table.columns.filter((_, index) => defaults[index].role === role);

  const wanted = new Set(
    settings.columns ? columnsNamed(table, 'column', settings.columns) : byDefault('feature'),
  );
  const [label] =
    settings.label === null
      ? byDefault('label').filter((column) => !wanted.has(column))
      : columnsNamed(table, 'label', [settings.label]);
  let columns = table.columns.filter((column) => wanted.has(column) && column !== label);
  if (columns.length === 0 && (settings.columns || wanted.size > 0)) {
    throw new Problem('features.noneChosen');
  }
  const sphere = columns.length > 0 ? sphereOf(table, columns, settings) : null;
  if (sphere) columns = table.columns.filter(({ name }) => Object.values(sphere).includes(name));
  const empty = columns.find((column) => table.rows > 0 && column.missing === table.rows);
  if (empty) throw new Problem('features.emptyColumn', { column: empty.name });

  const features = new Set(columns);
  const roles = defaults.map(({ reason }, index): ColumnRole => {
    const column = table.columns[index];
    if (features.has(column)) return { role: 'feature' };
    return { role: column === label ? 'label' : 'ignored', reason };
  });
  return {
    table,
    kinds,
    columns,
    label,
    roles,
    sphere,
    orders: ordersOf(table, columns, settings),
  };
}

/** A number column that the settings name is meant as the numbers that it holds. */
function keptAsRead(
  table: Table,
  { columns, label, type = [], defaults }: FeatureSettings,
): Set<Column> {
  if (defaults) return new Set(table.columns);
  const typed = new Set(type.map(([name]) => name));
  return new Set([
    ...columnsNamed(table, 'column', columns ?? []),
    ...columnsNamed(table, 'label', [label ?? '']),
    ...table.columns.filter(({ name }) => typed.has(name)),
  ]);
}

function sphereOf(table: Table, columns: Column[], { scale }: FeatureSettings): Places | null {
  if (scale === 'auto') return columns.length === 2 ? findPlaces(columns) : null;
  if (scale !== 'sphere') return null;
  const places = findPlaces(columns) ?? asPlaces(columns) ?? findPlaces(table.columns);
  if (!places) throw new Problem('features.noPlaces');
  return places;
}

/** A link that names both its columns and its scale has left nothing open, so it names its orders. */
function ordersOf(table: Table, columns: Column[], settings: FeatureSettings): Chosen['orders'] {
  const isOpen = settings.scale === 'auto' || (settings.columns === null && !settings.defaults);
  const given = byColumn(
    (settings.order ?? []).map(({ columns: names, levels }) => ({
      columns: columnsNamed(table, 'order', names).map(({ name }) => name),
      levels,
    })),
  );
  return new Map(
    columns.flatMap(({ name, type }) => {
      const levels = given.get(name) ?? (isOpen ? answerOrders(table).get(name) : undefined);
      return levels && type !== 'number' ? [[name, levels]] : [];
    }),
  );
}

/** Why no column is a feature by default. */
export function whyNoFeatures(table: Table, roles: ColumnRole[]): Message {
  const rejected = roles.flatMap(({ reason }, index) => {
    const { type, name } = table.columns[index];
    return type === 'number' && reason
      ? message('features.columnWithReason', { column: name, reason })
      : [];
  });
  if (rejected.length === 0) return message('features.noNumberColumns');
  return message('features.noMeasurements', { columns: shortList(rejected) });
}
