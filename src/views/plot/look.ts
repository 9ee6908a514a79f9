import type { Translate } from '../../messages/message';
import type { Theme } from '../../workspace/appearance';

/** The stylesheet's tokens as values, since canvases and exported files cannot use variables. */
export interface Look {
  theme: Theme;
  t: Translate;
  reducedMotion: boolean;
  font: string;
  /** For a projector. */
  largeType?: boolean;
  surface: string;
  grid: string;
  line: string;
  lineStrong: string;
  text: string;
  muted: string;
}
