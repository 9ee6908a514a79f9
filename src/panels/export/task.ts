import { Cancelled, Problem } from '../../core/problem';
import type { NamedFile } from '../../export/file-names';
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
) => Promise<NamedFile | NamedFile[]>;

const isOneFile = (made: NamedFile | NamedFile[]): made is NamedFile => typeof made[0] === 'string';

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
    const made = await exporter(analysis, { signal, onProgress: show }, workspace);
    signal.throwIfAborted();
    for (const file of isOneFile(made) ? [made] : made) download(...file);
  } catch (error) {
    raiseError(signal.aborted ? signal.reason : error);
  } finally {
    unsubscribe();
    arrange({ exporting: null });
  }
}
