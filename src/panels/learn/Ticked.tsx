import type { ReactNode } from 'react';
import { formatNumber } from '../../messages/numbers';
import './ticked.css';

/** A table's cell. One that counts is marked by a tick and its weight, not by shade alone. */
export function Ticked({ value, ticked }: { value: number; ticked: boolean }): ReactNode {
  return (
    <td className={ticked ? 'ticked' : undefined}>
      {ticked && '✓ '}
      {formatNumber(value)}
    </td>
  );
}
