import type { ReactNode } from 'react';
import { useAnalysis } from '../../workspace/analysis';
import { useT } from '../../workspace/appearance';
import { colorBy, useColumnColors } from '../../workspace/column-colors';
import { type Option, Select } from '../controls/Select';

export function ColorBy(): ReactNode {
  const t = useT();
  const columns = useAnalysis(({ table }) => table?.columns) ?? [];
  const chosen = useColumnColors(({ column }) => column);
  const options = columns.map(({ name }, place): Option<string> => [
    String(place),
    t('explain.color.column', { column: name }),
  ]);
  return (
    <Select
      layout="bare"
      label={t('explain.color.label')}
      value={String(chosen ?? '')}
      options={[['', t('explain.color.clusters')], ...options]}
      onChange={(value) => void colorBy(value === '' ? null : Number(value))}
    />
  );
}
