import { useShallow } from 'zustand/react/shallow';
import { useAnalysis } from '../../state/analysis';
import { recordOf, type RunRecord } from '../../state/pin';

export function useCurrentRun(): RunRecord | null {
  return recordOf(
    useAnalysis(useShallow(({ result, data, inputs }) => ({ result, data, inputs }))),
  );
}
