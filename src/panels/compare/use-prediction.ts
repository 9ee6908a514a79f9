import { useEffect } from 'react';
import { isUsable } from '../../embeddings/new-point';
import type { Prediction } from '../../workers/jobs/compare';
import { useWork, useWorkspace } from '../../workspace/context';
import { useJob } from '../controls/use-job';

/** The answer for the chosen row or the new point, which it also keeps drawn on the plot. */
export function usePrediction(against: number | null = null): {
  value: Prediction | null;
  stale: boolean;
} {
  const { ask, placeProbe } = useWorkspace();
  const runId = useWork(({ result }) => result?.id);
  const projectionId = useWork(({ projection }) => projection?.id);
  const data = useWork((state) => state.data);
  const typed = useWork((state) => state.newPoint);
  const row = useWork(({ focusRow }) => focusRow);

  const usable =
    row !== null ||
    data?.features.every((feature) => isUsable(feature, typed?.get(feature.column)));
  const subject = row ?? typed;
  const request =
    runId && projectionId && subject !== null && usable
      ? { runId, projectionId, subject, against }
      : null;
  const key = request && JSON.stringify({ ...request, subject: row ?? [...typed!] });
  const answer = useJob(key, (signal) => ask('compare', 'predict', request!, { signal }));

  const { value } = answer;
  const probe =
    typed && value?.position.length && !value.row && value.projectionId === projectionId
      ? value.position
      : null;
  const drawn = useWork((state) => state.probe);
  useEffect(() => {
    if (drawn !== probe) placeProbe(probe);
  }, [drawn, probe, placeProbe]);
  return answer;
}
