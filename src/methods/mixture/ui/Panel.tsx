import type { ReactNode } from 'react';
import { useT } from '../../../workspace/appearance';
import { useSetting } from '../../../workspace/context';

export function Panel(): ReactNode {
  const t = useT();
  return (
    <p className="hint">
      {t(`mixture.shape.${useSetting('covariance')}`)} {t('mixture.ellipses')}
    </p>
  );
}
