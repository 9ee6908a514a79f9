import type { ColumnRole } from '../../prepare/prepared';
import type { ColumnSummary } from '../../prepare/summary';
import { useAnalysis } from '../../workspace/analysis';
import { useInputs } from '../../workspace/inputs';
import { ask } from '../../workers/client';
import { useJob } from '../controls/use-job';
import { chosenColumns } from './column-actions';

export type ShownColumn = ColumnSummary & ColumnRole;

/** The table's columns with their roles. Histograms follow a moment later. */
export function useColumns(): ShownColumn[] {
  const table = useAnalysis((analysis) => analysis.table);
  const data = useAnalysis((analysis) => analysis.data);
  const settings = useInputs((inputs) => inputs.settings);
  const summaries = useJob(table?.id ?? null, (signal) =>
    ask('importing', 'summariseColumns', table!.id, { signal, background: true }),
  );
  if (!table || !data) return [];
  const { columns, label } = chosenColumns(settings, data);
  const features = new Set(columns);
  return table.columns.map((column, index) => {
    const role =
      column.name === label ? 'label' : features.has(column.name) ? 'feature' : 'ignored';
    return {
      ...column,
      ...(summaries.stale ? null : summaries.value?.[index]),
      role,
      reason: role === 'ignored' ? data.roles[index].reason : undefined,
    };
  });
}
