import { message } from '../messages/message';
import { raise, raiseError } from './alerts';
import { openFile } from './inputs';
import { whileBusy } from './pipeline';
import { WORKSPACE_EXTENSION } from './workspace/tab';

async function openWorkspace(file: File): Promise<void> {
  await (await import('./workspace/resuming')).openWorkspaceFile(file);
}

/** Takes whatever the user picked or dropped: a table, or a saved workspace. */
export function openFiles(files: ArrayLike<File>): void {
  if (files.length > 1) return raise(message('error.oneFile', { count: files.length }));
  const [file] = Array.from(files);
  if (!file) return;
  if (file.name.toLowerCase().endsWith(WORKSPACE_EXTENSION)) {
    whileBusy(openWorkspace(file)).catch(raiseError);
  } else {
    openFile({ name: file.name, bytes: file });
  }
}
