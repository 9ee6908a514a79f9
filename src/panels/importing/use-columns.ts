import { byColumn } from '../../prepare/orders';
import type { ColumnRole } from '../../prepare/prepared';
import type { ColumnSummary } from '../../prepare/summary';
import type { Measure } from '../../table/notation';
import { useWork, useWorkspace } from '../../workspace/context';
import { useJob } from '../controls/use-job';
import { chosenColumns } from './column-actions';

export type ShownColumn = ColumnSummary & { measure?: Measure } & ColumnRole & {
    /** For an ordered feature, its levels from low to high. */
    order?: string[];
  };

/** The table's columns with their roles. Histograms follow a moment later. */
export function useColumns(): ShownColumn[] {
  const { ask } = useWorkspace();
  const table = useWork((state) => state.table);
  const data = useWork((state) => state.data);
  const settings = useWork((state) => state.settings);
  const shown = useWork((state) => state.shown);
  const summaries = useJob(table?.id ?? null, (signal) =>
    ask('importing', 'summariseColumns', table!.id, { signal, background: true }),
  );
  if (!table || !data) return [];
  const { columns, label } = chosenColumns({ settings, shown }, data);
  const features = new Set(columns);
  const orders = byColumn([...data.resolved.order, ...settings.order]);
  return table.columns.map((column, index) => {
    const role =
      column.name === label ? 'label' : features.has(column.name) ? 'feature' : 'ignored';
    return {
      ...column,
      ...(summaries.stale ? null : summaries.value?.[index]),
      ...(data.kinds.includes(column.name) && { type: 'category' }),
      order: role === 'feature' && column.type !== 'number' ? orders.get(column.name) : undefined,
      role,
      reason: role === 'ignored' ? data.roles[index].reason : undefined,
    };
  });
}
