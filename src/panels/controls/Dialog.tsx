import { X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useT } from '../../workspace/appearance';
import { IconButton } from './Button';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Buttons along the bottom. */
  actions?: ReactNode;
  children: ReactNode;
}

function openModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, actions, children }: DialogProps): ReactNode {
  const t = useT();
  const id = useId();
  return (
    <dialog
      ref={openModal}
      className={wide ? 'dialog wide' : 'dialog'}
      aria-labelledby={id}
      onClose={onClose}
    >
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton
          icon={X}
          label={t('action.close')}
          onClick={(event) => event.currentTarget.closest('dialog')?.close()}
        />
      </div>
      <div className="dialog-body stack">{children}</div>
      {actions && <div className="dialog-actions">{actions}</div>}
    </dialog>
  );
}
