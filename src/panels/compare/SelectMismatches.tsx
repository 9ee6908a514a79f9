import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWorkspace } from '../../workspace/context';
import { Button } from '../controls/Button';
import { selectInRun } from '../explain/cluster-actions';

/** A selection shows where rings are too small to see, and the table of rows lists it. */
export function SelectMismatches({ runId }: { runId: string }): ReactNode {
  const workspace = useWorkspace();
  const select = (): Promise<void> =>
    selectInRun(workspace, runId, workspace.ask('compare', 'maskOfMismatches', { runId }));
  return (
    <Button look="link" onClick={() => void select().catch(workspace.raiseError)}>
      {useT()('compare.selectMismatches')}
    </Button>
  );
}
