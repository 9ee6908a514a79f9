import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import type { ColumnType } from '../../table/table';
import { DataTable } from '../../views/charts/ChartFigure';
import type { Preview } from '../../workers/jobs/importing';
import { Notice } from '../controls/Notice';
import { TypedColumns } from './TypedColumns';

interface ImportPreviewProps {
  preview: Preview;
  /** Shown between the two. */
  children?: ReactNode;
  onType: (column: string, type: ColumnType) => void;
}

/** The head of the file twice: as typed columns, and as it is written. */
export function ImportPreview({ preview, onType, children }: ImportPreviewProps): ReactNode {
  const t = useT();
  const written = preview.reading.preview;
  const width = Math.max(0, ...written.map(({ length }) => length));
  return (
    <>
      <h3>{t('import.understood')}</h3>
      <TypedColumns columns={preview.columns} count={preview.columnCount} onType={onType} />
      {preview.notices.length > 0 && (
        <ul className="import-notices">
          {preview.notices.map((notice, index) => (
            <Notice key={index} text={t(notice)} />
          ))}
        </ul>
      )}
      {children}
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
