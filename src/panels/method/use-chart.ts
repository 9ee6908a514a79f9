import type { Chart } from '../../methods/define';
import type { Algorithm } from '../../methods/settings';
import { useWork, useWorkspace } from '../../workspace/context';
import { useJob } from '../controls/use-job';

/** The answer of a method's `chart` for the data on screen. A null input asks nothing. */
export function useChart<Own extends Chart<never, unknown>>(
  algo: Algorithm,
  input: Parameters<Own>[1] | null,
): { value: Awaited<ReturnType<Own>> | null; stale: boolean } {
  const { ask } = useWorkspace();
  const dataId = useWork(({ data }) => (data?.rows ? data.id : null));
  return useJob(
    dataId !== null && input !== null ? JSON.stringify([dataId, input]) : null,
    (signal) =>
      ask(
        'fit',
        'chart',
        { dataId: dataId!, algo, input },
        { signal, background: true },
      ) as Promise<Awaited<ReturnType<Own>>>,
  );
}
