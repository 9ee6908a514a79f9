import { message } from '../messages/message';
import { raise } from './alerts';
import { openFile } from './inputs';

/** Takes whatever the user picked or dropped. */
export function openFiles(files: ArrayLike<File>): void {
  if (files.length > 1) raise(message('error.oneFile', { count: files.length }));
  else if (files.length === 1) openFile({ name: files[0].name, bytes: files[0] });
}
