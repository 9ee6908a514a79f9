import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import type { ColumnType } from '../../table/table';
import { DataTable } from '../../views/charts/ChartFigure';
import type { Preview } from '../../workers/jobs/importing';
import { Notice } from '../controls/Notice';
import { TypeSelect } from './TypeSelect';

const MOST_COLUMNS = 60;

interface ImportPreviewProps {
  preview: Preview;
  onType: (column: string, type: ColumnType) => void;
}

/** The head of the file twice: as typed columns, and as it is written. */
export function ImportPreview({ preview, onType }: ImportPreviewProps): ReactNode {
  const t = useT();
  const columns = preview.columns.slice(0, MOST_COLUMNS);
  const written = preview.reading.preview.map((cells) => cells.slice(0, MOST_COLUMNS));
  const width = Math.max(0, ...written.map(({ length }) => length));
  return (
    <>
      <h3>{t('import.understood')}</h3>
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
                {columns.map(({ name, type, cells }) => (
                  <td key={name} className={type === 'number' ? undefined : 'text'}>
                    {cells[row] ?? '–'}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {preview.columns.length > MOST_COLUMNS && (
        <p className="hint">
          {t('import.moreColumns', { shown: MOST_COLUMNS, count: preview.columns.length })}
        </p>
      )}
      {preview.notices.length > 0 && (
        <ul className="import-notices">
          {preview.notices.map((notice, index) => (
            <Notice key={index} text={t(notice)} />
          ))}
        </ul>
      )}
      <h3>{t('import.written')}</h3>
      <div className="import-preview written">
        <DataTable
          label={t('import.written')}
          head={['#', ...Array.from({ length: width }, (_, column) => String(column + 1))]}
          rows={written.map((cells, row) => [row + 1, ...cells])}
        />
      </div>
    </>
  );
}
