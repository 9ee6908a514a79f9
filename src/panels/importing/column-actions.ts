import { byColumn, byScale } from '../../prepare/orders';
import { type ColumnRole, NO_COLUMNS, type Order } from '../../prepare/prepared';
import type { Settings } from '../../workspace/settings';
import type { ColumnType } from '../../table/table';
import type { DataInfo } from '../../workers/jobs/data';
import type { WorkspaceState } from '../../workspace/state';
import type { Workspace } from '../../workspace/workspace';

type Role = ColumnRole['role'];

export const canBeFeature = (type: ColumnType): boolean => type === 'number' || type === 'category';

/** The roles asked for, which the controls show before the worker has applied them. */
export function chosenColumns(
  { settings, shown }: Pick<WorkspaceState, 'settings' | 'shown'>,
  data: DataInfo,
): { columns: string[]; label: string } {
  const label = settings.label ?? data.resolved.label;
  // A link may spell a name in another letter case; the resolved names are the table's own.
  const applied = shown?.settings.column === settings.column;
  const columns = (applied ? null : settings.column) ?? data.resolved.columns;
  return { columns: columns.filter((name) => name !== label), label };
}

/** Naming the columns ends the automatic choices of their types and orders, so those are named too. */
export function setFeatures(
  { change, getState }: Workspace,
  column: string[],
  more: Partial<Settings> = {},
): void {
  const { data, settings } = getState();
  if (!data) return;
  const kinds = data.kinds.filter((name) => column.includes(name));
  change({
    column,
    type: kinds.reduce((types, name) => withType(types, name, 'category'), settings.type),
    order: withOrders(data.resolved.order, settings.order),
    ...more,
  });
}

export function setRole(workspace: Workspace, names: string[], role: Role): void {
  const state = workspace.getState();
  if (!state.data) return;
  const { columns, label } = chosenColumns(state, state.data);
  const others = columns.filter((name) => !names.includes(name));
  setFeatures(workspace, role === 'feature' ? [...others, ...names] : others, {
    label: role === 'label' ? names[0] : names.includes(label) ? '' : label,
  });
}

const withOrders = (earlier: Order[], later: Order[]): Order[] =>
  byScale(byColumn([...earlier, ...later]));

/** With no levels, the column has no order. */
export function setOrder({ change, getState }: Workspace, name: string, levels: string[]): void {
  change({ order: withOrders(getState().settings.order, [{ columns: [name], levels }]) });
}

export function withType(
  types: Settings['type'],
  name: string,
  type: ColumnType,
): Settings['type'] {
  return [...types.filter(([column]) => column !== name), [name, type]];
}

export function setColumnType(
  { change, getState }: Workspace,
  name: string,
  type: ColumnType,
): void {
  change({ type: withType(getState().settings.type, name, type) });
}

export function setMarkers({ change, getState }: Workspace, name: string, markers: string[]): void {
  const others = getState().settings.naIn.filter(([column]) => column !== name);
  change({ naIn: [...others, ...markers.map((marker): [string, string] => [name, marker])] });
}

/** The columns on a log scale: those that the user chose, or else those chosen for them. */
export const loggedColumns = ({ settings, data }: WorkspaceState): string[] =>
  settings.log.length > 0 ? settings.log : (data?.resolved.log ?? settings.log);

export function setLogged({ change, getState }: Workspace, name: string, logged: boolean): void {
  const others = loggedColumns(getState()).filter((column) => column !== name && column !== '');
  const log = logged ? [...others, name] : others;
  change({ log: log.length > 0 ? log : NO_COLUMNS });
}
