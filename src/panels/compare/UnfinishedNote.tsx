import type { ReactNode } from 'react';
import { useAnalysis } from '../../workspace/analysis';
import { useT } from '../../workspace/appearance';
import { goToStep, usePlayback } from '../../workspace/playback';
import { Button } from '../controls/Button';

export function useMidRun(): boolean {
  const steps = useAnalysis(({ result }) => result?.steps.length ?? 0);
  return usePlayback(({ step }) => step + 1 < steps);
}

/** Figures describe the finished run, which the plot may not be showing. */
export function UnfinishedNote(): ReactNode {
  const t = useT();
  return (
    useMidRun() && (
      <p className="hint">
        {t('compare.finishedRun')}{' '}
        <Button look="link" onClick={() => goToStep(Infinity)}>
          {t('compare.showEnd')}
        </Button>
      </p>
    )
  );
}
