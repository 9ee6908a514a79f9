import { Pencil, Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { useT } from '../../workspace/appearance';
import type { SavedWork } from '../../workspace/storage/database';
import { Button, IconButton } from '../controls/Button';
import { EntryFacts } from './EntryFacts';
import { dataNameOf, titleOf } from './saved-work';

interface SavedEntryProps {
  entry: SavedWork;
  /** Absent for the work on screen. */
  onResume?: () => void;
  onRename: (title: string) => void;
  onForget: () => void;
}

function selectAll(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}

export function SavedEntry({ entry, onResume, onRename, onForget }: SavedEntryProps): ReactNode {
  const t = useT();
  const [renaming, setRenaming] = useState(false);
  const title = titleOf(entry, t);

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.nativeEvent.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    // Escape ends the renaming, not the dialog.
    event.preventDefault();
    if (event.key === 'Escape') event.currentTarget.value = title;
    event.currentTarget.closest('li')?.querySelector<HTMLElement>('.rename')?.focus();
  }

  return (
    <li>
      <div>
        {renaming ? (
          <input
            ref={selectAll}
            type="text"
            aria-label={t('workspace.entryName')}
            defaultValue={title}
            placeholder={dataNameOf(entry, t)}
            onKeyDown={handleKey}
            onBlur={({ target }) => {
              setRenaming(false);
              if (target.value !== title) onRename(target.value.trim());
            }}
          />
        ) : (
          <strong>{title}</strong>
        )}
        <EntryFacts entry={entry} />
      </div>
      {onResume ? (
        <Button onClick={onResume}>{t('workspace.resume')}</Button>
      ) : (
        <span className="hint">{t('workspace.onScreen')}</span>
      )}
      <IconButton
        className="rename"
        icon={Pencil}
        label={t('workspace.rename')}
        onClick={() => setRenaming(true)}
      />
      <IconButton icon={Trash2} label={t('workspace.forget')} onClick={onForget} />
    </li>
  );
}
