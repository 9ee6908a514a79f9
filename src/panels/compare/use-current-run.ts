import { useShallow } from 'zustand/react/shallow';
import { useWork } from '../../workspace/context';
import type { RunRecord } from '../../workspace/state';
import { currentRun } from '../../workspace/pin';

export function useCurrentRun(): RunRecord | null {
  return currentRun(useWork(useShallow(({ result, data, shown }) => ({ result, data, shown }))));
}
