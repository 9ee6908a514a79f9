import type { Translate } from '../../messages/message';
import { type Theme, useAppearance } from '../../state/appearance';

/** The stylesheet's tokens as values, since canvases and exported files cannot use variables. */
export interface Look {
  theme: Theme;
  t: Translate;
  font: string;
  surface: string;
  grid: string;
  line: string;
  lineStrong: string;
  text: string;
  muted: string;
}

export function readLook(): Look {
  const { theme, t } = useAppearance.getState();
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(name).replace(/\s+/g, ' ').trim();
  return {
    theme,
    t,
    font: token('--font'),
    surface: token('--surface'),
    grid: token('--grid'),
    line: token('--line'),
    lineStrong: token('--line-strong'),
    text: token('--text'),
    muted: token('--muted'),
  };
}
