import type { Translate } from '../../messages/message';
import { type Theme, useAppearance } from '../../workspace/appearance';

/** The stylesheet's tokens as values, since canvases and exported files cannot use variables. */
export interface Look {
  theme: Theme;
  t: Translate;
  reducedMotion: boolean;
  font: string;
  surface: string;
  grid: string;
  line: string;
  lineStrong: string;
  text: string;
  muted: string;
}

export function readLook(): Look {
  const { theme, t, reducedMotion } = useAppearance.getState();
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
