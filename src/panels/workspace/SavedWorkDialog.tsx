import { Save, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { raiseError } from '../../workspace/alerts';
import { useAnalysis, whenSettled } from '../../workspace/analysis';
import { useAppearance } from '../../workspace/appearance';
import { resolvedSettings } from '../../workspace/resolved-link';
import type { SavedWork } from '../../workspace/storage/database';
import { toWorkspaceFile } from '../../workspace/storage/format';
import { forget } from '../../workspace/storage/saving';
import { snapshot } from '../../workspace/storage/snapshot';
import { useKeeping, workIdOf, WORKSPACE_EXTENSION } from '../../workspace/storage/tab';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { download } from '../export/download';
import { startResuming, titleOf, useSavedWork } from './saved-work';
import './workspace.css';

async function saveWorkspaceFile(): Promise<void> {
  const analysis = await whenSettled();
  const { inputs, table } = analysis;
  if (!inputs || !table) return;
  const file = toWorkspaceFile(snapshot(inputs, resolvedSettings(analysis)));
  download(table.name.replace(/\.[^.]*$/, '') + WORKSPACE_EXTENSION, file);
}

export function SavedWorkDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t, language } = useAppearance();
  const [revision, setRevision] = useState(0);
  const saved = useSavedWork(revision);
  const { trouble, forgotten } = useKeeping();
  const currentId = useAnalysis(({ inputs, table }) => (inputs && table ? workIdOf(inputs) : null));
  const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });

  const remove = (works: SavedWork[]): void =>
    void forget(works.map(({ id }) => id)).then(
      () => setRevision((count) => count + 1),
      raiseError,
    );
  const summary = ({ savedAt, manifest }: SavedWork): string => {
    const count = manifest.names.filter(({ name }) => name).length;
    const parts = [when.format(savedAt)];
    if (manifest.file)
      parts.push(t('workspace.size', { kilobytes: Math.ceil(manifest.file.size / 1000) }));
    if (count > 0) parts.push(t('workspace.names', { count }));
    return parts.join(' · ');
  };

  const actions = (
    <>
      <Button icon={Trash2} disabled={!saved?.length} onClick={() => remove(saved ?? [])}>
        {t('workspace.forgetAll')}
      </Button>
      <Button
        look="primary"
        icon={Save}
        disabled={!currentId}
        onClick={() => void saveWorkspaceFile().catch(raiseError)}
      >
        {t('workspace.saveFile')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('workspace.title')} onClose={onClose} actions={actions}>
      <p className="hint">{t('workspace.about')}</p>
      {trouble && <p className="field-error">{t(`workspace.${trouble}`)}</p>}
      {currentId && forgotten.includes(currentId) && <p>{t('workspace.forgottenHere')}</p>}
      {saved?.length === 0 && <p className="saved-none">{t('workspace.none')}</p>}
      <ul className="saved-work">
        {saved?.map((work) => (
          <li key={work.id}>
            <div>
              <strong>{titleOf(work, t)}</strong>
              <p className="hint">{summary(work)}</p>
            </div>
            {work.id === currentId ? (
              <span className="hint">{t('workspace.onScreen')}</span>
            ) : (
              <Button
                onClick={() => {
                  onClose();
                  startResuming(work);
                }}
              >
                {t('workspace.resume')}
              </Button>
            )}
            <Button look="quiet" onClick={() => remove([work])}>
              {t('workspace.forget')}
            </Button>
          </li>
        ))}
      </ul>
      <p className="hint">{t('workspace.aboutFile')}</p>
    </Dialog>
  );
}
