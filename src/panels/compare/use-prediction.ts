import { useEffect } from 'react';
import { useStore } from 'zustand';
import { isUsable } from '../../embeddings/new-point';
import { useAnalysis } from '../../workspace/analysis';
import { mainScene } from '../../workspace/presenter';
import { useProbe } from '../../workspace/probe';
import { ask } from '../../workers/client';
import type { Prediction } from '../../workers/jobs/compare';
import { useJob } from '../controls/use-job';

/** The answer for the chosen row or the new point, which it also keeps drawn on the plot. */
export function usePrediction(against: number | null = null): {
  value: Prediction | null;
  stale: boolean;
} {
  const runId = useAnalysis(({ result }) => result?.id);
  const projectionId = useAnalysis(({ projection }) => projection?.id);
  const data = useAnalysis((analysis) => analysis.data);
  const typed = useProbe((probe) => probe.typed);
  const row = useStore(mainScene, ({ focusRow }) => focusRow);

  // For a moment after the rows change, the scene's row can be one that no longer exists.
  const usable =
    row === null
      ? data?.features.every((feature) => isUsable(feature, typed?.get(feature.column)))
      : row < (data?.rows ?? 0);
  const subject = row ?? typed;
  const request =
    runId && projectionId && subject !== null && usable
      ? { runId, projectionId, subject, against }
      : null;
  const key = request && JSON.stringify({ ...request, subject: row ?? [...typed!] });
  const answer = useJob(key, (signal) => ask('compare', 'predict', request!, { signal }));

  const { value } = answer;
  const probe =
    typed && value && !value.row && value.projectionId === projectionId ? value.position : null;
  const drawn = useStore(mainScene, (scene) => scene.probe);
  useEffect(() => {
    if (drawn !== probe) mainScene.setState({ probe });
  }, [drawn, probe]);
  return answer;
}
