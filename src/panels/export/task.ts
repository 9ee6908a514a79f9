import { Cancelled, Problem } from '../../core/problem';
import { raiseError } from '../../workspace/alerts';
import { type Analysis, useAnalysis, whenSettled } from '../../workspace/analysis';
import { useExportDialog } from '../../workspace/export-dialog';
import { download } from './download';

/** Fits the options of `ask`. */
export interface Task {
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

export type Exporter = (
  analysis: Analysis,
  task: Task,
) => Promise<[fileName: string, content: Blob]>;

/** Downloads what `exporter` makes of the settled analysis, unless that is replaced meanwhile. */
export async function runExport(title: string, exporter: Exporter): Promise<void> {
  const controller = new AbortController();
  const { signal } = controller;
  const cancel = (): void => controller.abort(new Cancelled());
  const show = (share: number | null): void =>
    useExportDialog.setState({ task: { title, share, cancel } });
  const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve));
  let unsubscribe = (): void => {};
  show(null);
  try {
    await Promise.race([whenSettled(), aborted]);
    signal.throwIfAborted();
    const analysis = useAnalysis.getState();
    unsubscribe = useAnalysis.subscribe(({ data, result }) => {
      if (data?.id === analysis.data?.id && result?.id === analysis.result?.id) return;
      controller.abort(new Problem('export.overtaken'));
    });
    const [fileName, content] = await exporter(analysis, { signal, onProgress: show });
    signal.throwIfAborted();
    download(fileName, content);
  } catch (error) {
    raiseError(signal.aborted ? signal.reason : error);
  } finally {
    unsubscribe();
    useExportDialog.setState({ task: null });
  }
}
