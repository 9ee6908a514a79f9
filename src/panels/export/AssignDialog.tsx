import { Download, FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { rowsFileName } from '../../export/file-names';
import { message } from '../../messages/message';
import { formatNumber, formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { READING_DEFAULTS, type ReadingSettings, readOptions } from '../../workspace/reading';
import type { Assigned } from '../../workers/jobs/export';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { AssignOptions } from './AssignOptions';
import { namedRun, obstacle } from './current';
import { download } from './download';
import { Notices } from './Notices';
import { Progress } from './Progress';
import { keyOf, useAttempt } from './use-attempt';

interface StepProps {
  title: string;
  hint: string;
  /** The label of its file button. */
  pick: string;
  onPick: (file: File) => void;
  children?: ReactNode;
}

function Step({ title, hint, pick, onPick, children }: StepProps): ReactNode {
  return (
    <div className="assign-step">
      <div>
        <h3>{title}</h3>
        <p className="hint">{hint}</p>
        {children}
      </div>
      <label className="button plain file-button">
        <FolderOpen aria-hidden />
        {pick}
        <input
          type="file"
          onChange={({ target }) => {
            if (target.files?.[0]) onPick(target.files[0]);
            target.value = '';
          }}
        />
      </label>
    </div>
  );
}

function Counts({ rows, used, names, sizes, notices }: Assigned): ReactNode {
  const t = useT();
  const assigned = sizes.reduce((sum, size) => sum + size, 0);
  const line = (name: string, size: number, key: number): ReactNode => (
    <tr key={key}>
      <th scope="row">{name}</th>
      <td>{formatNumber(size)}</td>
      <td>{formatPercent(size / rows)}</td>
    </tr>
  );
  return (
    <>
      <p role="status">{t('export.assign.done', { assigned, rows })}</p>
      <table className="data-table assign-counts" tabIndex={0}>
        <thead>
          <tr>
            <th scope="col">{t('export.cluster')}</th>
            <th scope="col">{t('export.size')}</th>
            <th scope="col">{t('export.share')}</th>
          </tr>
        </thead>
        <tbody>
          {sizes.map((size, cluster) => line(names[cluster], size, cluster))}
          {assigned < used && line(t('export.assign.noise'), used - assigned, -1)}
          {used < rows && line(t('export.assign.leftOut'), rows - used, -2)}
        </tbody>
      </table>
      <Notices notices={notices} />
    </>
  );
}

export function AssignDialog(): ReactNode {
  const { ask, arrange } = useWorkspace();
  const t = useT();
  const analysis = useWork((state) => state);
  const { modelFile } = analysis;
  const setModelFile = (picked: File | null): void => arrange({ modelFile: picked });
  const [file, setFile] = useState<File | null>(null);
  const [settings, setSettings] = useState<ReadingSettings>(READING_DEFAULTS);
  const options = readOptions(settings);

  const reason = analysis.busy ? 'explain.working' : obstacle('assign', analysis);
  const source = modelFile ?? (reason ? null : namedRun(analysis));
  const sourceKey = source && JSON.stringify(modelFile ? keyOf(modelFile) : source);
  const title = modelFile?.name ?? t(reason ? 'export.assign.noModel' : 'export.assign.current');
  const model = useAttempt(sourceKey, title, ({ signal }) =>
    ask('export', 'modelSummary', source!, { signal }),
  );

  const key = model.value && file ? `${sourceKey} ${keyOf(file)} ${JSON.stringify(options)}` : null;
  const { value, error, share } = useAttempt(key, file?.name ?? '', (task) =>
    ask('export', 'assign', { source: source!, file: file!, options }, task),
  );
  const failure = model.error ?? error;
  const about = model.value
    ? t('export.assign.about', {
        clusters: message('export.assign.clusters', { ...model.value }),
        rule: message(`export.assign.by.${model.value.kind}`),
      })
    : '';
  const actions = (
    <Button
      look="primary"
      icon={Download}
      disabled={!value}
      onClick={() => download(rowsFileName(file!.name), value!.csv)}
    >
      {t('export.assign.download')}
    </Button>
  );
  return (
    <Dialog
      wide
      title={t('export.assign.title')}
      onClose={() => arrange({ exportDialog: null, modelFile: null })}
      actions={actions}
    >
      <p className="hint">{t('export.assign.intro')}</p>
      <Step
        title={title}
        hint={!modelFile && reason ? t(reason) : about}
        pick={t('export.assign.openModel')}
        onPick={setModelFile}
      >
        {modelFile && !reason && (
          <Button look="link" onClick={() => setModelFile(null)}>
            {t('export.assign.useCurrent')}
          </Button>
        )}
      </Step>
      <Step
        title={file?.name ?? t('export.assign.noFile')}
        hint={t('export.assign.matching')}
        pick={t('export.assign.choose')}
        onPick={(picked) => {
          setFile(picked);
          setSettings(READING_DEFAULTS);
        }}
      />
      {file && (
        <AssignOptions
          key={keyOf(file)}
          file={file}
          settings={settings}
          options={options}
          decimal={value?.decimal}
          onChange={(patch) => setSettings({ ...settings, ...patch })}
        />
      )}
      {failure && (
        <p className="export-error" role="alert">
          {t(failure)}
        </p>
      )}
      {key && !value && !error && (
        <Progress
          label={t('export.assign.working')}
          share={share ?? null}
          onCancel={() => setFile(null)}
        />
      )}
      {value && <Counts {...value} />}
    </Dialog>
  );
}
