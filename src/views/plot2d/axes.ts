import { type Figure, inked, linePath, type Pixel, type TextItem } from '../plot/figure';
import type { Look } from '../plot/look';
import type { Ruler } from '../plot/ticks';
import { type Frame, toPixel } from './frame';

export interface Rulers {
  x: Ruler;
  y: Ruler;
}

/** Translucent, so that the grid shows alike on tinted cells. */
export const GRID_OPACITY = 0.055;
export const tickSize = ({ lettering }: Frame): number => 11 * lettering;
/** Between an axis and its tick labels. */
export const TICK_GAP = 5;

/** The axes as Plotly draws them: for files, and for the screen until it has loaded. */
export function axesFigure(rulers: Rulers, frame: Frame, look: Look): Figure {
  const { left, top, width, height } = frame.box;
  const bottom = top + height;
  const label = (text: string, at: Pixel, anchor: TextItem['anchor']): TextItem => ({
    type: 'text',
    at,
    text,
    anchor,
    size: tickSize(frame),
    color: look.muted,
  });
  return [
    ...rulers.x.ticks.flatMap((tick) => {
      const [x] = toPixel(frame, [tick.value]);
      return [
        inked(`${linePath([[x, top]])}v${height}`, { stroke: look.text, opacity: GRID_OPACITY }),
        label(tick.label, [x, bottom + TICK_GAP + 8 * frame.lettering], 'middle'),
      ];
    }),
    ...rulers.y.ticks.flatMap((tick) => {
      const [, y] = toPixel(frame, [0, tick.value]);
      return [
        inked(`${linePath([[left, y]])}h${width}`, { stroke: look.text, opacity: GRID_OPACITY }),
        label(tick.label, [left - TICK_GAP - 1, y], 'end'),
      ];
    }),
    inked(`M${left - 0.5},${top}V${bottom + 0.5}h${width}`, { stroke: look.line }),
  ];
}

/** Titles are users' text, so they never pass through Plotly, which would read HTML in them. */
export function titlesFigure({ x, y }: Rulers, { box, lettering }: Frame, look: Look): Figure {
  const style = {
    type: 'text',
    size: 12 * lettering,
    color: look.muted,
    anchor: 'middle',
  } as const;
  const longest = Math.max(3, ...y.ticks.map(({ label }) => label.length));
  const beside = Math.max(8 * lettering, box.left - (20 + 6.2 * longest) * lettering);
  return [
    {
      ...style,
      text: x.title,
      at: [box.left + box.width / 2, box.top + box.height + 32 * lettering],
    },
    { ...style, text: y.title, at: [beside, box.top + box.height / 2], turn: -90 },
  ];
}
