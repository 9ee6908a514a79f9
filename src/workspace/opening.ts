import { looksLikeModel } from '../export/model-sniff';
import { message } from '../messages/message';
import { raise, raiseError } from './alerts';
import { openFile } from './inputs';
import { whileBusy } from './pipeline';
import { useExportDialog } from './export-dialog';
import { WORKSPACE_EXTENSION } from './storage/tab';

async function openWorkspace(file: File): Promise<void> {
  await (await import('./storage/resuming')).openWorkspaceFile(file);
}

async function openJson(file: File): Promise<void> {
  if (await looksLikeModel(file)) useExportDialog.setState({ dialog: 'assign', modelFile: file });
  else openFile({ name: file.name, bytes: file });
}

/** Takes whatever the user picked or dropped: a table, a model or a saved workspace. */
export function openFiles(files: ArrayLike<File>): void {
  if (files.length > 1) return raise(message('error.oneFile', { count: files.length }));
  const [file] = Array.from(files);
  if (!file) return;
  if (file.name.toLowerCase().endsWith(WORKSPACE_EXTENSION)) {
    whileBusy(openWorkspace(file)).catch(raiseError);
  } else if (file.name.toLowerCase().endsWith('.json')) {
    whileBusy(openJson(file)).catch(raiseError);
  } else {
    openFile({ name: file.name, bytes: file });
  }
}
