import type { ReactNode } from 'react';
import { formatNumber } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { Button } from '../controls/Button';

const PAGE = 200;

/** Scrolls the list alone: `scrollIntoView` would move a phone's page as well. */
function centerInList(row: HTMLElement | null): void {
  const list = row?.closest('.details-body');
  if (!row || !list) return;
  const [box, { top, bottom, height }] = [
    list.getBoundingClientRect(),
    row.getBoundingClientRect(),
  ];
  // The table's head covers the first row's worth of the list.
  if (top < box.top + height || bottom > box.bottom)
    list.scrollTop += top - box.top - (box.height - height) / 2;
}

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
          <tr
            key={offset}
            ref={first + offset === current ? centerInList : undefined}
            aria-current={first + offset === current ? 'step' : undefined}
          >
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
