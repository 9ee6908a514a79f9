import type { ReactNode } from 'react';
import { formatNumber } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { Button } from '../controls/Button';

const PAGE = 200;

/** The timeline and its SSE curve as a table. A long run shows the page of the current step. */
export function StepList(): ReactNode {
  const { goToStep } = useWorkspace();
  const t = useT();
  const steps = useWork(({ result }) => result?.steps) ?? [];
  const current = useWork(({ step }) => step);
  const first = Math.floor(current / PAGE) * PAGE;
  return (
    <table className="data-table steps">
      <thead>
        <tr>
          <th scope="col">{t('timeline.step')}</th>
          <th scope="col">{t('steps.account')}</th>
          <th scope="col">SSE</th>
        </tr>
      </thead>
      <tbody>
        {steps.slice(first, first + PAGE + 1).map(({ sentence, sse }, offset) => (
          <tr key={offset} aria-current={first + offset === current ? 'step' : undefined}>
            <th scope="row">
              <Button look="link" onClick={() => goToStep(first + offset)}>
                {first + offset}
              </Button>
            </th>
            <td className="text">{t(sentence)}</td>
            <td>{formatNumber(sse ?? NaN)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
