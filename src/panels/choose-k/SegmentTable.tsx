import type { ReactNode } from 'react';
import type { Segmentation } from '../../choose/sweep-result';
import { formatPercent } from '../../messages/numbers';
import { useT } from '../../workspace/appearance';
import { useWorkspace } from '../../workspace/context';
import { Button } from '../controls/Button';
import { useCurrentK } from './KControl';

export function SegmentTable({ segmentations }: { segmentations: Segmentation[] }): ReactNode {
  const { chooseK } = useWorkspace();
  const t = useT();
  const current = useCurrentK();
  return (
    <table className="segments" aria-label={t('segments.caption')}>
      <thead>
        <tr>
          <th scope="col">k</th>
          <th scope="col">{t('segments.stability')}</th>
          <th scope="col">{t('segments.smallest')}</th>
          <th scope="col">{t('segments.explained')}</th>
        </tr>
      </thead>
      <tbody>
        {segmentations.map(({ k, stability, smallestShare, explained }) => (
          <tr key={k} aria-current={k === current}>
            <th scope="row">
              <Button
                look="link"
                aria-label={t('segments.divide', { k })}
                onClick={() => chooseK(k)}
              >
                {k}
              </Button>
            </th>
            <td>{stability.toFixed(2)}</td>
            <td>{formatPercent(smallestShare)}</td>
            <td>{formatPercent(explained)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
