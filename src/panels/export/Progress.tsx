import type { ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { Button } from '../controls/Button';

interface ProgressProps {
  label: string;
  /** Null is unknown. */
  share: number | null;
  onCancel: () => void;
}

export function Progress({ label, share, onCancel }: ProgressProps): ReactNode {
  const t = useT();
  return (
    <div className="work-progress">
      <span aria-live="polite">{label}</span>
      <progress aria-label={label} value={share ?? undefined} />
      <Button onClick={onCancel}>{t('action.cancel')}</Button>
    </div>
  );
}
