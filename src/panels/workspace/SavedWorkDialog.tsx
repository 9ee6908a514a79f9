import { Save, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import { useVisit, useWork, useWorkspace } from '../../workspace/context';
import { amendWork, type SavedWork } from '../../workspace/storage/database';
import { namesOfEntry } from '../../workspace/storage/entries';
import { WORKSPACE_EXTENSION } from '../../workspace/storage/format';
import { workspaceFileOf } from '../../workspace/storage/manifest';
import { announceForgotten } from '../../workspace/storage/other-tabs';
import { workOnScreen } from '../../workspace/works';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { download } from '../export/download';
import { SavedEntry } from './SavedEntry';
import { titleOf, useSavedWork } from './saved-work';

interface ConfirmForgettingProps {
  entries: SavedWork[];
  onConfirm: () => void;
  onClose: () => void;
}

function ConfirmForgetting({ entries, onConfirm, onClose }: ConfirmForgettingProps): ReactNode {
  const t = useT();
  const count = entries.length;
  const tables = entries.filter(({ manifest }) => manifest.file).length;
  const actions = (
    <>
      <Button onClick={onClose}>{t('action.cancel')}</Button>
      <Button look="primary" icon={Trash2} onClick={onConfirm}>
        {t('workspace.forgetConfirm', { count })}
      </Button>
    </>
  );
  return (
    <Dialog title={t('workspace.forgetQuestion', { count })} onClose={onClose} actions={actions}>
      <p>{entries.map((entry) => titleOf(entry, t)).join(', ')}</p>
      <p>{t('workspace.forgetCounts', { tables, names: entries.flatMap(namesOfEntry).length })}</p>
    </Dialog>
  );
}

export function SavedWorkDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useT();
  const { forget } = useVisit().own;
  const { raiseError, resume, saveAgain, whenSettled } = useWorkspace();
  const [revision, setRevision] = useState(0);
  const [toForget, setToForget] = useState<SavedWork[] | null>(null);
  const saved = useSavedWork(revision);
  const trouble = useWork((state) => state.storageTrouble);
  const current = useWork(workOnScreen);

  const thenRefresh = (work: Promise<void>): void =>
    void work.then(() => setRevision((count) => count + 1), raiseError);

  async function saveFile(): Promise<void> {
    const state = await whenSettled();
    const file = workspaceFileOf(state);
    if (file) download(state.table!.name.replace(/\.[^.]*$/, '') + WORKSPACE_EXTENSION, file);
  }

  if (toForget) {
    const confirm = (): void => {
      const ids = toForget.map(({ id }) => id);
      announceForgotten(ids);
      thenRefresh(forget(ids));
      setToForget(null);
    };
    return (
      <ConfirmForgetting entries={toForget} onConfirm={confirm} onClose={() => setToForget(null)} />
    );
  }

  const actions = (
    <>
      <Button icon={Trash2} disabled={!saved?.length} onClick={() => setToForget(saved)}>
        {t('workspace.forgetAll')}
      </Button>
      <Button
        look="primary"
        icon={Save}
        disabled={!current}
        onClick={() => void saveFile().catch(raiseError)}
      >
        {t('workspace.saveFile')}
      </Button>
    </>
  );
  const resuming = (id: string) => (): void => {
    onClose();
    void resume(id);
  };
  return (
    <Dialog title={t('workspace.title')} onClose={onClose} actions={actions}>
      <p className="hint">{t('workspace.about')}</p>
      {trouble && <p className="field-error">{t(`workspace.${trouble}`)}</p>}
      {current?.forgotten && (
        <p>
          {t('workspace.forgottenHere')}{' '}
          <Button look="link" onClick={() => thenRefresh(saveAgain())}>
            {t('workspace.saveAgain')}
          </Button>
        </p>
      )}
      {saved?.length === 0 && <p className="saved-none">{t('workspace.none')}</p>}
      <ul className="saved-work">
        {saved?.map((entry) => (
          <SavedEntry
            key={entry.id}
            entry={entry}
            onResume={entry.id === current?.savedAs ? undefined : resuming(entry.id)}
            onRename={(title) => thenRefresh(amendWork(entry.id, { title }))}
            onForget={() => setToForget([entry])}
          />
        ))}
      </ul>
      <p className="hint">{t('workspace.aboutFile')}</p>
    </Dialog>
  );
}
