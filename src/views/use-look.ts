import { useMemo } from 'react';
import { useAppearance } from '../workspace/appearance';
import { type Look, readLook } from './plot/look';

export function useLook(): Look {
  const { theme, t } = useAppearance();
  return useMemo(() => ({ ...readLook(), theme, t }), [theme, t]);
}
