import { Check, Copy, Download } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { DIALECTS, SQL_DIALECTS, type SqlDialect } from '../../export/sql/dialects';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { Button } from '../controls/Button';
import { copyText } from '../controls/clipboard';
import { Dialog } from '../controls/Dialog';
import { Select } from '../controls/Select';
import { useJob } from '../controls/use-job';
import { fileNameFor, namedRun, obstacle } from './current';
import { download } from './download';
import { Notices } from './Notices';
import { useAttempt } from './use-attempt';

export function SqlDialog(): ReactNode {
  const { ask, arrange } = useWorkspace();
  const t = useT();
  const id = useId();
  const analysis = useWork((state) => state);
  const [dialect, setDialect] = useState<SqlDialect>('duckdb');
  const [table, setTable] = useState('');
  const [copy, setCopy] = useState<{ file: Blob; refused: boolean } | null>(null);

  const reason = analysis.busy ? null : obstacle('sql', analysis);
  const request = analysis.busy || reason ? null : { ...namedRun(analysis), dialect, table };
  const { value, stale } = useJob(request && JSON.stringify(request), (signal) =>
    ask('export', 'sql', request!, { signal }),
  );
  const conversions = useAttempt(request && request.runId, analysis.table?.name ?? '', (task) =>
    ask('export', 'sqlConversions', request!.runId, task),
  );
  const file = stale ? undefined : value?.file;
  const copied = copy?.file === file && !copy?.refused && file !== undefined;

  async function copyQuery(query: Blob): Promise<void> {
    try {
      await copyText(query);
      setCopy({ file: query, refused: false });
    } catch {
      setCopy({ file: query, refused: true });
    }
  }
  const actions = (
    <>
      <Button icon={copied ? Check : Copy} disabled={!file} onClick={() => void copyQuery(file!)}>
        <span aria-live="polite">{t(copied ? 'export.sql.copied' : 'export.sql.copy')}</span>
      </Button>
      <Button
        look="primary"
        icon={Download}
        disabled={!file}
        onClick={() => download(fileNameFor(analysis, 'clusters.sql'), file!)}
      >
        {t('export.download')}
      </Button>
    </>
  );
  const error = reason ?? conversions.error ?? (copy?.refused ? 'export.sql.copyRefused' : null);
  return (
    <Dialog
      wide
      title={t('export.sql.title')}
      onClose={() => arrange({ exportDialog: null })}
      actions={actions}
    >
      <p className="hint">{t('export.sql.intro')}</p>
      <div className="field-grid">
        <Select
          label={t('export.sql.dialect')}
          value={dialect}
          options={SQL_DIALECTS.map((name) => [name, DIALECTS[name].title])}
          onChange={setDialect}
        />
        <div className="field stacked">
          <label htmlFor={id}>{t('export.sql.table')}</label>
          <input
            id={id}
            type="text"
            placeholder="your_table"
            spellCheck={false}
            autoCapitalize="none"
            value={table}
            onChange={({ target }) => setTable(target.value)}
          />
        </div>
      </div>
      {error && (
        <p className="export-error" role="alert">
          {t(error)}
        </p>
      )}
      <Notices notices={[...(value?.warnings ?? []), ...(conversions.value ?? [])]} />
      <pre className="sql-text" role="group" aria-label={t('export.sql.title')} tabIndex={0}>
        {analysis.busy ? t('explain.working') : value?.start}
      </pre>
      {value?.shortened && <p className="hint">{t('export.sql.shortened')}</p>}
    </Dialog>
  );
}
