import { Check, Copy, Download } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { DIALECTS, SQL_DIALECTS, type SqlDialect } from '../../export/sql-dialects';
import { useAnalysis } from '../../state/analysis';
import { useT } from '../../state/appearance';
import { closeTakeawayDialog } from '../../state/takeaway';
import { ask } from '../../workers/client';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { Select } from '../controls/Select';
import { useJob } from '../controls/use-job';
import { fileNameFor, namedRun, obstacle } from './current';
import { download } from './download';

export function SqlDialog(): ReactNode {
  const t = useT();
  const id = useId();
  const analysis = useAnalysis();
  const [dialect, setDialect] = useState<SqlDialect>('duckdb');
  const [table, setTable] = useState('');
  const [copy, setCopy] = useState<{ file: Blob; refused: boolean } | null>(null);

  const reason = analysis.busy ? null : obstacle('sql', analysis);
  const request = analysis.busy || reason ? null : { ...namedRun(analysis), dialect, table };
  const { value, stale } = useJob(request && JSON.stringify(request), (signal) =>
    ask('takeaway', 'sql', request!, { signal }),
  );
  const file = stale ? undefined : value?.file;
  const copied = copy?.file === file && !copy?.refused && file !== undefined;

  async function copyQuery(query: Blob): Promise<void> {
    try {
      await navigator.clipboard.writeText(await query.text());
      setCopy({ file: query, refused: false });
    } catch {
      setCopy({ file: query, refused: true });
    }
  }
  const actions = (
    <>
      <Button icon={copied ? Check : Copy} disabled={!file} onClick={() => void copyQuery(file!)}>
        <span aria-live="polite">{t(copied ? 'takeaway.sql.copied' : 'takeaway.sql.copy')}</span>
      </Button>
      <Button
        look="primary"
        icon={Download}
        disabled={!file}
        onClick={() => download(fileNameFor(analysis, 'clusters.sql'), file!)}
      >
        {t('takeaway.download')}
      </Button>
    </>
  );
  const error = reason ?? (copy?.refused ? 'takeaway.sql.copyRefused' : null);
  return (
    <Dialog wide title={t('takeaway.sql.title')} onClose={closeTakeawayDialog} actions={actions}>
      <p className="hint">{t('takeaway.sql.intro')}</p>
      <div className="field-grid">
        <Select
          label={t('takeaway.sql.dialect')}
          value={dialect}
          options={SQL_DIALECTS.map((name) => [name, DIALECTS[name].title])}
          onChange={setDialect}
        />
        <div className="field stacked">
          <label htmlFor={id}>{t('takeaway.sql.table')}</label>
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
        <p className="takeaway-error" role="alert">
          {t(error)}
        </p>
      )}
      <pre className="sql-text" role="group" aria-label={t('takeaway.sql.title')} tabIndex={0}>
        {analysis.busy ? t('explain.working') : value?.start}
      </pre>
      {value?.shortened && <p className="hint">{t('takeaway.sql.shortened')}</p>}
    </Dialog>
  );
}
