import type { ReactNode } from 'react';
import type { Advice } from '../../prepare/advice';
import { useAnalysis } from '../../workspace/analysis';
import { useT } from '../../workspace/appearance';
import { change, useInputs } from '../../workspace/inputs';
import { isGenerator } from '../../workspace/settings';
import { ask } from '../../workers/client';
import { Button } from '../controls/Button';
import { Notice } from '../controls/Notice';
import { useJob } from '../controls/use-job';

function apply({ remedy }: Advice): void {
  if (remedy.type === 'missingMarker') {
    change({ na: [...useInputs.getState().settings.na, remedy.marker] });
  } else {
    const { columns, ...rest } = remedy.change;
    change(columns ? { ...rest, column: columns } : rest);
  }
}

/** What may be spoiling the result on a real table, each with its remedy. */
export function AdviceList(): ReactNode {
  const t = useT();
  const dataId = useAnalysis(({ data, inputs }) =>
    inputs && !isGenerator(inputs.settings.data) ? data?.id : undefined,
  );
  const runId = useAnalysis(({ result }) => result?.id ?? null);
  const { value } = useJob(dataId ? `${dataId} ${runId}` : null, async (signal) => ({
    dataId,
    advice: await ask(
      'importing',
      'findAdvice',
      { dataId: dataId!, runId },
      { signal, background: true },
    ),
  }));
  if (!value || value.dataId !== dataId) return null;
  return value.advice.map((advice, index) => (
    <Notice key={index} text={t(advice.text)}>
      <Button look="link" onClick={() => apply(advice)}>
        {t(advice.action)}
      </Button>
    </Notice>
  ));
}
