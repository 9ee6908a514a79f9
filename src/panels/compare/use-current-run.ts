import { useShallow } from 'zustand/react/shallow';
import { useAnalysis } from '../../workspace/analysis';
import { recordOf, type RunRecord } from '../../workspace/pin';

export function useCurrentRun(): RunRecord | null {
  return recordOf(
    useAnalysis(useShallow(({ result, data, inputs }) => ({ result, data, inputs }))),
  );
}
