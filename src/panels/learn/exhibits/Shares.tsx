import type { ReactNode } from 'react';
import type { Findings } from '../../../teaching/findings';
import { formatPercent } from '../../../messages/numbers';
import { useT } from '../../../workspace/appearance';

export function Shares({ shares }: Pick<Findings, 'shares'>): ReactNode {
  const t = useT();
  return (
    <table className="data-table exhibit">
      <caption>{t('learn.shares')}</caption>
      <tbody>
        {shares.map(({ name, share }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td className="bar-cell">
              <span style={{ width: `${100 * share}%` }} />
            </td>
            <td>{formatPercent(share)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
