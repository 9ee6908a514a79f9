import type { Translate } from '../../messages/message';
import { listWork, type SavedWork } from '../../workspace/storage/database';
import { settingsOfEntry } from '../../workspace/storage/entries';
import { useJob } from '../controls/use-job';

/** Null while it loads. */
export function useSavedWork(revision = 0): SavedWork[] | null {
  return useJob(String(revision), listWork).value;
}

export function dataNameOf(entry: SavedWork, t: Translate): string {
  const { data } = settingsOfEntry(entry);
  return entry.manifest.file?.name ?? t(data === 'file' ? 'data.noFile' : `data.${data}`);
}

export const titleOf = (entry: SavedWork, t: Translate): string =>
  entry.title || dataNameOf(entry, t);
