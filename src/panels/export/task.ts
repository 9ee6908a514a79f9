import { Cancelled, Problem } from '../../core/problem';
import type { WorkspaceState } from '../../workspace/state';
import type { Workspace } from '../../workspace/workspace';
import { download } from './download';

/** Fits the options of `ask`. */
export interface Task {
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

export type Exporter = (
  analysis: WorkspaceState,
  task: Task,
  workspace: Workspace,
) => Promise<[fileName: string, content: Blob]>;

/** Downloads what `exporter` makes of the settled analysis, unless that is replaced meanwhile. */
export async function runExport(
  workspace: Workspace,
  title: string,
  exporter: Exporter,
): Promise<void> {
  const { arrange, getState, raiseError, subscribe, whenSettled } = workspace;
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = (): void => controller.abort(new Cancelled());
  const show = (share: number | null): void => arrange({ exporting: { title, share, cancel } });
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  let unsubscribe = (): void => {};
  show(null);
  try {
    await Promise.race([whenSettled(), aborted]);
    signal.throwIfAborted();
    const analysis = getState();
    unsubscribe = subscribe(({ data, result }) => {
      if (data?.id === analysis.data?.id && result?.id === analysis.result?.id) return;
      controller.abort(new Problem('export.overtaken'));
    });
    const [fileName, content] = await exporter(analysis, { signal, onProgress: show }, workspace);
    signal.throwIfAborted();
    download(fileName, content);
  } catch (error) {
    raiseError(signal.aborted ? signal.reason : error);
  } finally {
    unsubscribe();
    arrange({ exporting: null });
  }
}
