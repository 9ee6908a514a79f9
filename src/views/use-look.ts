import { useMemo } from 'react';
import { useAppearance } from '../workspace/appearance';
import { type Look, readLook } from './plot/look';

export function useLook(): Look {
  const { theme, t, reducedMotion } = useAppearance();
  return useMemo(() => ({ ...readLook(), theme, t, reducedMotion }), [theme, t, reducedMotion]);
}
