import { type ReactNode, useMemo } from 'react';
import { useT } from '../../workspace/appearance';
import { placeOf } from '../../workspace/column-names';
import { useWork, useWorkspace } from '../../workspace/context';
import { workOnScreen } from '../../workspace/works';
import { type Option, Select } from '../controls/Select';

const NO_COLUMNS: never[] = [];

export function ColorBy(): ReactNode {
  const { colorBy } = useWorkspace();
  const t = useT();
  const columns = useWork(({ table }) => table?.columns ?? NO_COLUMNS);
  const chosen = useWork((state) =>
    state.table ? placeOf(state.table, workOnScreen(state)?.colorBy) : -1,
  );
  const options = useMemo(
    () =>
      columns.map(({ name }, place): Option<string> => [
        String(place),
        t('explain.color.column', { column: name }),
      ]),
    [columns, t],
  );
  return (
    <Select
      layout="bare"
      label={t('explain.color.label')}
      value={options[chosen]?.[0] ?? ''}
      options={[['', t('explain.color.clusters')], ...options]}
      onChange={(value) => colorBy(value === '' ? null : columns[Number(value)].name)}
    />
  );
}
