import type { ReactNode } from 'react';
import type { ColumnType } from '../../table/table';
import type { ColumnHead } from '../../workers/jobs/importing';
import { useT } from '../../workspace/appearance';
import { formatCell } from '../plot/row-card';
import { TypeSelect } from './TypeSelect';

interface TypedColumnsProps {
  /** The first of `count`. */
  columns: ColumnHead[];
  count: number;
  onType: (column: string, type: ColumnType) => void;
}

/** A table's first rows as they were understood, under a menu for each column's type. */
export function TypedColumns({ columns, count, onType }: TypedColumnsProps): ReactNode {
  const t = useT();
  return (
    <>
      <div className="table-scroll import-preview" role="group" aria-label={t('import.understood')}>
        <table className="data-table">
          <thead>
            <tr>
              {columns.map(({ name, type }) => (
                <th key={name} scope="col" className="text">
                  <p title={name}>{name}</p>
                  <TypeSelect column={name} type={type} onChange={(value) => onType(name, value)} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {columns[0]?.cells.map((_, row) => (
              <tr key={row}>
                {columns.map(({ name, type, cells, measure }) => (
                  <td key={name} className={type === 'number' ? undefined : 'text'}>
                    {formatCell(cells[row], measure)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {count > columns.length && (
        <p className="hint">{t('import.moreColumns', { shown: columns.length, count })}</p>
      )}
    </>
  );
}
