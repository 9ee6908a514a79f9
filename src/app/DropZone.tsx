import { type ReactNode, useEffect, useState } from 'react';
import { useAppearance, useT } from '../workspace/appearance';
import { useWorkspace } from '../workspace/context';
import type { Workspace } from '../workspace/workspace';

const carriesFiles = (event: DragEvent): boolean =>
  event.dataTransfer?.types.includes('Files') ?? false;

function paste(
  { openFile, openFiles }: Workspace,
  { target, clipboardData }: ClipboardEvent,
): void {
  const typing =
    target instanceof Element &&
    target.matches('textarea, [type=text], [type=number], [type=search]');
  if (typing || !clipboardData) return;
  // Spreadsheets put a picture of the cells on the clipboard too, so text goes first.
  const text = clipboardData.getData('text/plain');
  const name = useAppearance.getState().t('data.pasted');
  if (/[\r\n]/.test(text.trim())) openFile({ name, bytes: new Blob([text]) });
  else openFiles(clipboardData.files);
}

/** Makes the whole window take a dropped file or pasted cells. */
export function DropZone(): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const [over, setOver] = useState(false);
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const hover = (event: DragEvent): void => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      setOver(true);
    };
    const drop = (event: DragEvent): void => {
      if (!carriesFiles(event)) return;
      event.preventDefault();
      setOver(false);
      workspace.openFiles(event.dataTransfer?.files ?? []);
    };
    addEventListener('dragover', hover, { signal });
    addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false), {
      signal,
    });
    addEventListener('drop', drop, { signal });
    addEventListener('paste', (event) => paste(workspace, event), { signal });
    return () => controller.abort();
  }, [workspace]);
  return over && <div className="drop-zone">{t('data.drop')}</div>;
}
