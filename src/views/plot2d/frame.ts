import type { Cloud, CloudAxis, Position, Viewport } from '../../workspace/scene';
import { type Box, clamp, type Pixel } from '../plot/figure';
import { sameItems } from '../plot/memo';
import type { DrawnArea } from '../plotly/library';

/** What Plotly shows, for all that is drawn in step with it. */
export interface Frame extends DrawnArea {
  /** One axis only: y runs from 0 to 1, and holds a strip of points under a histogram. */
  strip: boolean;
  /** Pixels per unit of clustering distance. */
  scale: number;
}

type Range = [number, number];

export const STRIP = { low: 0.03, middle: 0.135, high: 0.24 };
const PADDING = 0.05;
/** A handful of points are large and have names. */
const PADDING_FOR_FEW = 0.12;

const span = ([low, high]: Range): number => high - low;

export function homeViewport({ axes, rows }: Cloud): Viewport {
  const padding = rows === 0 ? 0 : rows <= 30 ? PADDING_FOR_FEW : PADDING;
  const shown = axes.slice(0, 2);
  // A constant axis needs some range, but not so much that it decides the scale.
  const flatReach = Math.max(...shown.map(({ low, high, unit }) => (high - low) / unit)) / 100 || 1;
  const [x, y = [0, 1]] = shown.map(({ low, high, unit }): Range => {
    const extra = Math.max(
      (high - low) * padding,
      low === high ? flatReach * unit : 0,
      Math.abs(low) * 1e-13,
    );
    return [low - extra, high + extra];
  });
  return { x, y };
}

export function holdsCloud(viewport: Viewport, { axes }: Cloud): boolean {
  const ranges = [viewport.x, viewport.y];
  return axes.slice(0, 2).every(({ low, high }, i) => low >= ranges[i][0] && high <= ranges[i][1]);
}

const numbersOf = ({ box, x, y }: DrawnArea): number[] => [...Object.values(box), ...x, ...y];

/** The last frame is returned if nothing has moved, so that what was drawn for it is kept. */
export function frameOf(area: DrawnArea, axes: CloudAxis[], last: Frame | null): Frame {
  const scale = (area.box.width * axes[0].unit) / span(area.x);
  const strip = axes.length === 1;
  const same =
    last?.scale === scale && last.strip === strip && sameItems(numbersOf(last), numbersOf(area));
  return same ? last : { ...area, strip, scale };
}

export function toPixel({ box, x, y }: Frame, position: Position): Pixel {
  return [
    box.left + ((position[0] - x[0]) / span(x)) * box.width,
    box.top + ((y[1] - (position[1] ?? STRIP.middle)) / span(y)) * box.height,
  ];
}

function fromPixel({ box, x, y }: Frame, [left, top]: Pixel): Position {
  return [
    x[0] + ((left - box.left) / box.width) * span(x),
    y[1] - ((top - box.top) / box.height) * span(y),
  ];
}

export function toPosition(frame: Frame, at: Pixel): Position {
  return fromPixel(frame, at).slice(0, frame.strip ? 1 : 2);
}

export function keptInside({ left, top, width, height }: Box, [x, y]: Pixel): Pixel {
  return [clamp(x, left, left + width), clamp(y, top, top + height)];
}

/** What a box of pixels covers. */
export function viewportOf(frame: Frame, { left, top, width, height }: Box): Viewport {
  const [x0, y1] = fromPixel(frame, [left, top]);
  const [x1, y0] = fromPixel(frame, [left + width, top + height]);
  return { x: [x0, x1], y: [y0, y1] };
}

/** The position under `about`, or else the middle, stays put. */
export function zoomed(frame: Frame, factor: number, about?: Pixel): Viewport {
  const { left, top, width, height } = frame.box;
  const [x, y] = about ?? [left + width / 2, top + height / 2];
  return viewportOf(frame, {
    left: x - (x - left) / factor,
    top: y - (y - top) / factor,
    width: width / factor,
    height: height / factor,
  });
}
