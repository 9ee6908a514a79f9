import { type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import {
  READING_KEYS,
  readOptions,
  READING_DEFAULTS,
  type ReadingSettings,
} from '../../workspace/reading';
import { pick } from '../../workspace/settings';
import type { SourceFile } from '../../table/source';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { useJob } from '../controls/use-job';
import { withType } from './column-actions';
import { ImportOptions } from './ImportOptions';
import { ImportPreview } from './ImportPreview';
import { SkippedRows } from './SkippedRows';
import './importing.css';

/** Nothing changes until the options are confirmed. */
function ImportForm({ file }: { file: SourceFile }): ReactNode {
  const { ask, change, openFile, arrange, getState } = useWorkspace();
  const t = useT();
  const isOnScreen = useWork(({ table }) => table?.source?.file === file);
  const [settings, setSettings] = useState<ReadingSettings>(() =>
    isOnScreen ? pick(getState().settings, READING_KEYS) : READING_DEFAULTS,
  );
  const options = readOptions(settings);
  const { value, stale } = useJob(JSON.stringify(options), (signal) =>
    ask('importing', 'previewFile', { file, options }, { signal }),
  );
  const preview = value && 'reading' in value ? value : null;
  // Options that fail must not take away the menus that can put them right.
  const [reading, setReading] = useState(preview?.reading ?? null);
  if (preview && preview.reading !== reading) setReading(preview.reading);

  // The preview sees only the head of a large file, and its totals are at the end.
  const whole = useWork(({ table }) => (isOnScreen ? table?.source?.reading : undefined));
  const sameRows = (['separator', 'sheet', 'headerRow', 'headerRows'] as const).every(
    (key) => whole?.options[key] === reading?.options[key],
  );
  const skipped = (sameRows ? whole : reading)?.skipped ?? [];

  const close = (): void => arrange({ importing: null });
  const edit = (patch: Partial<ReadingSettings>): void => setSettings({ ...settings, ...patch });
  function confirm(): void {
    close();
    if (isOnScreen) change(settings);
    else openFile(file, settings);
  }
  const actions = (
    <>
      <Button onClick={close}>{t('action.cancel')}</Button>
      <Button look="primary" disabled={!preview} onClick={confirm}>
        {t('import.apply')}
      </Button>
    </>
  );
  return (
    <Dialog wide title={t('import.title', { name: file.name })} onClose={close} actions={actions}>
      <ImportOptions settings={settings} reading={reading} onChange={edit} />
      <div className="stack import-result" aria-busy={stale}>
        {!value && <p className="hint">{t('import.reading')}</p>}
        {value && 'problem' in value && (
          <p className="field-error" role="alert">
            {t(value.problem)}
          </p>
        )}
        {preview && (
          <ImportPreview
            preview={preview}
            onType={(name, type) => edit({ type: withType(settings.type, name, type) })}
          >
            <SkippedRows rows={skipped} kept={settings.keep} onChange={(keep) => edit({ keep })} />
          </ImportPreview>
        )}
      </div>
    </Dialog>
  );
}

export function ImportDialog(): ReactNode {
  const file = useWork((state) => state.importing);
  return file && <ImportForm file={file} />;
}
