import { Problem } from '../core/problem';
import type { Workspace } from '../workspace/workspace';

async function fetchFile(key: string): Promise<File> {
  try {
    const response = await fetch(`file?${new URLSearchParams({ key })}`);
    const name = response.headers.get('File-Name');
    if (response.ok && name) return new File([await response.blob()], decodeURIComponent(name));
  } catch {
    // A command that has stopped needs the same advice as one that no longer has the file.
  }
  throw new Problem('workspace.commandGone');
}

/**
 * Opens the file given to the `clusterlens` command, whose address has its key as `open`. The
 * address then loses the key, so a reload resumes the saved work instead of starting again.
 */
export function openCommandFile({ whileBusy, openFiles }: Workspace): void {
  const key = new URLSearchParams(location.search).get('open');
  if (key === null) return;
  void whileBusy(fetchFile(key).then((file) => openFiles([file])));
}
