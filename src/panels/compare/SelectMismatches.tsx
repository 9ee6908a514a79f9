import type { ReactNode } from 'react';
import { raiseError } from '../../workspace/alerts';
import { useAnalysis } from '../../workspace/analysis';
import { useT } from '../../workspace/appearance';
import { mainScene } from '../../workspace/presenter';
import { ask } from '../../workers/client';
import { Button } from '../controls/Button';

async function select(runId: string): Promise<void> {
  const selection = await ask('compare', 'maskOfMismatches', { runId });
  if (useAnalysis.getState().result?.id === runId)
    mainScene.setState({ selection, focusRow: null });
}

/** A selection shows where rings are too small to see, and the table of rows lists it. */
export function SelectMismatches({ runId }: { runId: string }): ReactNode {
  return (
    <Button look="link" onClick={() => void select(runId).catch(raiseError)}>
      {useT()('compare.selectMismatches')}
    </Button>
  );
}
