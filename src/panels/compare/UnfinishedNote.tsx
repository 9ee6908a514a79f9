import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { Button } from '../controls/Button';

export function useMidRun(): boolean {
  const steps = useWork(({ result }) => result?.steps.length ?? 0);
  return useWork(({ step }) => step + 1 < steps);
}

/** Figures describe the finished run, which the plot may not be showing. */
export function UnfinishedNote(): ReactNode {
  const { goToStep } = useWorkspace();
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
