import { HardDrive, Redo2, TriangleAlert, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import { redo, undo, useHistory } from '../../workspace/undo';
import { useKeeping } from '../../workspace/storage/tab';
import { Button, IconButton } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';

const SavedWorkDialog = lazyPart(async () => (await import('./SavedWorkDialog')).SavedWorkDialog);

export function WorkspaceControls(): ReactNode {
  const t = useT();
  const canUndo = useHistory(({ past }) => past.length > 0);
  const canRedo = useHistory(({ future }) => future.length > 0);
  const failing = useKeeping(({ trouble }) => trouble !== null);
  const [open, setOpen] = useState(false);
  const label = t(failing ? 'workspace.notSaved' : 'workspace.title');
  return (
    <>
      <IconButton icon={Undo2} label={t('workspace.undo')} disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label={t('workspace.redo')} disabled={!canRedo} onClick={redo} />
      <Button
        look="quiet"
        icon={failing ? TriangleAlert : HardDrive}
        aria-label={label}
        onClick={() => setOpen(true)}
      >
        <span className="roomy-only">{label}</span>
      </Button>
      {open && <SavedWorkDialog onClose={() => setOpen(false)} />}
    </>
  );
}
