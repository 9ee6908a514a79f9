import { CircleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../panels/controls/Button';
import { useT } from '../workspace/appearance';
import { useWork, useWorkspace } from '../workspace/context';

export function Alerts(): ReactNode {
  const { dismiss, arrange } = useWorkspace();
  const t = useT();
  const alerts = useWork((state) => state.alerts);
  return (
    <div className="alerts">
      {alerts.map((alert) => (
        <div key={JSON.stringify(alert.text)} className="alert">
          <CircleAlert aria-hidden />
          <p role="alert">{t(alert.text)}</p>
          {alert.file && (
            <Button onClick={() => arrange({ importing: alert.file })}>
              {t('action.importOptions')}
            </Button>
          )}
          {alert.text.key === 'workspace.scriptMissing' && (
            <Button onClick={() => location.reload()}>{t('workspace.reload')}</Button>
          )}
          <IconButton icon={X} label={t('action.dismiss')} onClick={() => dismiss(alert)} />
        </div>
      ))}
    </div>
  );
}
