import { CircleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../panels/controls/Button';
import { dismiss, useAlerts } from '../workspace/alerts';
import { useT } from '../workspace/appearance';

export function Alerts(): ReactNode {
  const t = useT();
  const alerts = useAlerts((state) => state.alerts);
  return (
    <div className="alerts">
      {alerts.map(({ id, text, action }) => (
        <div key={id} className="alert">
          <CircleAlert aria-hidden />
          <p role="alert">{t(text)}</p>
          {action && <Button onClick={action.run}>{t(action.label)}</Button>}
          <IconButton icon={X} label={t('action.dismiss')} onClick={() => dismiss(id)} />
        </div>
      ))}
    </div>
  );
}
