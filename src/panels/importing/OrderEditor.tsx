import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { firstOrder } from '../../prepare/orders';
import { useT } from '../../workspace/appearance';
import { useWorkspace } from '../../workspace/context';
import { Button, IconButton } from '../controls/Button';
import { setOrder } from './column-actions';

/** Puts a category's values in order. `order` is empty while it has none. */
export function OrderEditor({
  name,
  levels,
  order,
}: {
  name: string;
  levels: string[];
  order: string[];
}): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const apply = (next: string[]): void => setOrder(workspace, name, next);
  const move = (from: number, to: number): void => {
    if (to in order) apply(order.with(from, order[to]).with(to, order[from]));
  };
  const unlisted = levels.filter(
    (level) => !order.some((each) => each.toLowerCase() === level.toLowerCase()),
  );
  return (
    <div className="order-editor">
      <p className="hint">{t(order.length > 0 ? 'features.lowToHigh' : 'features.hasNoOrder')}</p>
      {order.length > 0 && (
        <ol>
          {order.map((level, at) => (
            <li key={level}>
              <IconButton
                icon={ArrowUp}
                label={t('features.moveUp', { level })}
                aria-disabled={at === 0}
                onClick={() => move(at, at - 1)}
              />
              <IconButton
                icon={ArrowDown}
                label={t('features.moveDown', { level })}
                aria-disabled={at === order.length - 1}
                onClick={() => move(at, at + 1)}
              />
              {level}
            </li>
          ))}
        </ol>
      )}
      {order.length > 0 && unlisted.length > 0 && (
        <p className="hint">
          {t('features.unlisted', { levels: unlisted })}{' '}
          <Button look="link" onClick={() => apply([...order, ...unlisted])}>
            {t('features.addToOrder')}
          </Button>
        </p>
      )}
      <Button onClick={() => apply(order.length > 0 ? [] : firstOrder(levels))}>
        {t(order.length > 0 ? 'features.unorder' : 'features.putInOrder')}
      </Button>
    </div>
  );
}
