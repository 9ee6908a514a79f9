import type { ColumnRole } from '../../prepare/prepared';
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

export function setRole({ change, getState }: Workspace, names: string[], role: Role): void {
  const { data } = getState();
  if (!data) return;
  const { columns, label } = chosenColumns(getState(), data);
  const others = columns.filter((name) => !names.includes(name));
  change({
    column: role === 'feature' ? [...others, ...names] : others,
    label: role === 'label' ? names[0] : names.includes(label) ? '' : label,
  });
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
  const { settings } = getState();
  const others = settings.column?.filter((column) => column !== name) ?? null;
  change({
    type: withType(settings.type, name, type),
    ...(!canBeFeature(type) && { column: others }),
  });
}

export function setLogged({ change, getState }: Workspace, name: string, logged: boolean): void {
  const others = getState().settings.log.filter((column) => column !== name);
  change({ log: logged ? [...others, name] : others });
}
