import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { COLUMN_TYPES, type ColumnType } from '../../table/table';
import { Select } from '../controls/Select';

interface TypeSelectProps {
  column: string;
  type: ColumnType;
  onChange: (type: ColumnType) => void;
}

export function TypeSelect({ column, type, onChange }: TypeSelectProps): ReactNode {
  const t = useT();
  return (
    <Select
      layout="bare"
      label={t('import.typeOf', { column })}
      value={type}
      options={COLUMN_TYPES.map((value) => [value, t(`type.${value}`)])}
      onChange={onChange}
    />
  );
}
