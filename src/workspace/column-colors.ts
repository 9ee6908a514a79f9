import { create } from 'zustand';
import type { ColorKey } from '../profiles/column-colors';
import { ask } from '../workers/client';
import { raiseError } from './alerts';
import { useAnalysis } from './analysis';
import { present, usePaintOverride } from './presenter';

interface ColumnColors {
  /** Its place in the table. Null colours the plot by cluster. */
  column: number | null;
  /** Null until the colours have arrived. */
  key: ColorKey | null;
}

export const useColumnColors = create<ColumnColors>(() => ({ column: null, key: null }));

let request = new AbortController();

function forget(): void {
  request.abort();
  useColumnColors.setState({ column: null, key: null });
}

usePaintOverride.subscribe(({ paint }) => paint === null && forget());

export async function colorBy(column: number | null): Promise<void> {
  const dataId = useAnalysis.getState().data?.id;
  if (column === null || !dataId) return usePaintOverride.setState({ paint: null });
  request.abort();
  request = new AbortController();
  const { signal } = request;
  useColumnColors.setState({ column });
  try {
    const { key, paint } = await ask('explain', 'colors', { dataId, column }, { signal });
    // If the rows have changed meanwhile, showing them ends this request.
    await present();
    if (signal.aborted) return;
    useColumnColors.setState({ key });
    usePaintOverride.setState({ paint });
  } catch (error) {
    raiseError(error);
  }
}
