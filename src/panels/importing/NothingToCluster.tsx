import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { Button } from '../controls/Button';
import { useJob } from '../controls/use-job';
import { setColumnType } from './column-actions';
import { TypedColumns } from './TypedColumns';
import './importing.css';

const SEPARATOR = /[,;|\t]/;

/** Stands in for the plot while the table has no feature, and shows what it does have. */
export function NothingToCluster(): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const table = useWork((state) => state.table);
  const why = useWork(({ data }) => data?.whyEmpty);
  const { value: columns } = useJob(table?.id ?? null, (signal) =>
    workspace.ask('importing', 'headOfTable', table!.id, { signal }),
  );
  if (!table || !why) return null;
  const { source } = table;
  const unsplit =
    source?.reading.format === 'text' &&
    columns?.length === 1 &&
    columns[0].cells.every((cell) => SEPARATOR.test(String(cell)));
  return (
    <div className="nothing-to-cluster stack">
      <h2>{t('import.nothing')}</h2>
      <p role="status">
        {t(why)} {t(unsplit ? 'import.unsplit' : 'import.nothingHow')}{' '}
        {unsplit && (
          <Button look="link" onClick={() => workspace.arrange({ importing: source.file })}>
            {t('import.chooseSeparator')}
          </Button>
        )}
      </p>
      {columns && (
        <TypedColumns
          columns={columns}
          count={table.columns.length}
          onType={(name, type) => setColumnType(workspace, name, type)}
        />
      )}
    </div>
  );
}
