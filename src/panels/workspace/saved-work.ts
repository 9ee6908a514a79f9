import type { Translate } from '../../messages/message';
import { raiseError } from '../../workspace/alerts';
import { readLink } from '../../workspace/link';
import { whileBusy } from '../../workspace/pipeline';
import { listWork, type SavedWork } from '../../workspace/storage/database';
import { resume } from '../../workspace/storage/resuming';
import { useJob } from '../controls/use-job';

/** Null while it loads. Storage that is blocked holds nothing. */
export function useSavedWork(revision = 0): SavedWork[] | null {
  return useJob(String(revision), () => listWork().catch(() => [])).value;
}

export function titleOf({ manifest }: SavedWork, t: Translate): string {
  const { data } = readLink(manifest.link).settings;
  return manifest.file?.name ?? t(data === 'file' ? 'data.noFile' : `data.${data}`);
}

export function startResuming({ id }: SavedWork): void {
  whileBusy(resume(id)).catch(raiseError);
}
