import type { ColumnRole } from '../../prepare/prepared';
import { useAnalysis } from '../../workspace/analysis';
import { change, useInputs } from '../../workspace/inputs';
import type { Settings } from '../../workspace/settings';
import type { ColumnType } from '../../table/table';
import type { DataInfo } from '../../workers/jobs/data';

type Role = ColumnRole['role'];

export const canBeFeature = (type: ColumnType): boolean => type === 'number' || type === 'category';

/** The roles asked for, which the controls show before the worker has applied them. */
export function chosenColumns(
  settings: Settings,
  data: DataInfo,
): { columns: string[]; label: string } {
  const label = settings.label ?? data.resolved.label;
  // A link may spell a name in another letter case; the resolved names are the table's own.
  const applied = useAnalysis.getState().inputs?.settings.column === settings.column;
  const columns = (applied ? null : settings.column) ?? data.resolved.columns;
  return { columns: columns.filter((name) => name !== label), label };
}

export function setRole(names: string[], role: Role): void {
  const { data } = useAnalysis.getState();
  if (!data) return;
  const { columns, label } = chosenColumns(useInputs.getState().settings, data);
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

export function setColumnType(name: string, type: ColumnType): void {
  const { settings } = useInputs.getState();
  const others = settings.column?.filter((column) => column !== name) ?? null;
  change({
    type: withType(settings.type, name, type),
    ...(!canBeFeature(type) && { column: others }),
  });
}

export function setLogged(name: string, logged: boolean): void {
  const others = useInputs.getState().settings.log.filter((column) => column !== name);
  change({ log: logged ? [...others, name] : others });
}
