import type { ReactNode } from 'react';
import type { Advice } from '../../prepare/advice';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import type { Workspace } from '../../workspace/workspace';
import { isGenerator } from '../../workspace/settings';
import { Button } from '../controls/Button';
import { Notice } from '../controls/Notice';
import { useJob } from '../controls/use-job';

function apply({ change, getState }: Workspace, { remedy }: Advice): void {
  if (remedy.type === 'missingMarker') {
    const added = remedy.columns.map((column): [string, string] => [column, remedy.marker]);
    change({ naIn: [...getState().settings.naIn, ...added] });
  } else {
    const { columns, ...rest } = remedy.change;
    change(columns ? { ...rest, column: columns } : rest);
  }
}

/** What may be spoiling the result on a real table, each with its remedy. */
export function AdviceList(): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const dataId = useWork(({ data, shown }) =>
    shown && !isGenerator(shown.settings.data) ? data?.id : undefined,
  );
  const runId = useWork(({ result }) => result?.id ?? null);
  const { value } = useJob(dataId ? `${dataId} ${runId}` : null, async (signal) => ({
    dataId,
    advice: await workspace.ask(
      'importing',
      'findAdvice',
      { dataId: dataId!, runId },
      { signal, background: true },
    ),
  }));
  if (!value || value.dataId !== dataId) return null;
  return value.advice.map((advice, index) => (
    <Notice key={index} text={t(advice.text)}>
      <Button look="link" onClick={() => apply(workspace, advice)}>
        {t(advice.action)}
      </Button>
    </Notice>
  ));
}
