import { type ReactNode, useMemo } from 'react';
import type { Look } from '../../views/plot/look';
import { LookContext } from '../../views/use-look';
import { useAppearance } from '../../workspace/appearance';

export function readLook({ theme, t, reducedMotion } = useAppearance.getState()): Look {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(name).replace(/\s+/g, ' ').trim();
  // The build shortens colours such as #ffffff, and a canvas spells them out again.
  const speller = document.createElement('canvas').getContext('2d')!;
  const color = (name: string): string => {
    speller.fillStyle = token(name);
    return speller.fillStyle;
  };
  return {
    theme,
    t,
    reducedMotion,
    font: token('--font'),
    surface: color('--surface'),
    grid: color('--grid'),
    line: color('--line'),
    lineStrong: color('--line-strong'),
    text: color('--text'),
    muted: color('--muted'),
  };
}

export function LookProvider({ children }: { children: ReactNode }): ReactNode {
  const appearance = useAppearance();
  const look = useMemo(() => readLook(appearance), [appearance]);
  return <LookContext value={look}>{children}</LookContext>;
}
