import { HardDrive, Redo2, TriangleAlert, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { workOnScreen } from '../../workspace/works';
import { Button, IconButton } from '../controls/Button';
import { lazyPart } from '../controls/lazy-part';

const SavedWorkDialog = lazyPart(async () => (await import('./SavedWorkDialog')).SavedWorkDialog);

export function WorkspaceControls(): ReactNode {
  const { undo, redo } = useWorkspace();
  const t = useT();
  const canUndo = useWork(({ past }) => past.length > 0);
  const canRedo = useWork(({ future }) => future.length > 0);
  const failing = useWork(
    (state) => state.storageTrouble !== null || workOnScreen(state)?.forgotten,
  );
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
