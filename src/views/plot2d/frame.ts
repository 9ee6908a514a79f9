import type { Cloud, CloudAxis, Position, Viewport } from '../../workspace/scene';
import { type Box, clamp, type Pixel, type Size } from '../plot/figure';

/** A viewport, fitted to the box that shows it. */
export interface Frame extends Viewport {
  box: Box;
  /** One axis only: y runs from 0 to 1, and holds a strip of points under a histogram. */
  strip: boolean;
  /** Pixels per unit of clustering distance. */
  scale: number;
  /** Text and margins grow by this factor in a large plot, for the back of a classroom. */
  lettering: number;
}

type Range = [number, number];

export const STRIP = { low: 0.03, middle: 0.135, high: 0.24 };
const MARGIN = { left: 58, right: 12, top: 12, bottom: 44 };
const PADDING = 0.05;
/** A handful of points are large and have names. */
const PADDING_FOR_FEW = 0.12;
const MOST_ZOOM_IN = 1e6;
const MOST_ZOOM_OUT = 50;

const span = ([low, high]: Range): number => high - low;
const middle = ([low, high]: Range): number => low + (high - low) / 2;
const around = (center: number, length: number): Range => [
  center - length / 2,
  center + length / 2,
];

export function homeViewport({ axes, rows }: Cloud): Viewport {
  const padding = rows === 0 ? 0 : rows <= 30 ? PADDING_FOR_FEW : PADDING;
  const shown = axes.slice(0, 2);
  const constant = shown.every(({ low, high }) => low === high);
  const [x, y = [0, 1]] = shown.map(({ low, high, unit }): Range => {
    const extra = constant ? Math.max(unit, Math.abs(low) * 1e-6) : (high - low) * padding;
    return [low - extra, high + extra];
  });
  return { x, y };
}

export function holdsCloud(viewport: Viewport, { axes }: Cloud): boolean {
  const ranges = [viewport.x, viewport.y];
  return axes.slice(0, 2).every(({ low, high }, i) => low >= ranges[i][0] && high <= ranges[i][1]);
}

/** Widens one range of the viewport, so that equal distances have equal lengths. */
export function fitFrame({ x, y }: Viewport, axes: CloudAxis[], size: Size): Frame {
  const lettering = clamp(Math.min(size.width / 850, size.height / 520), 1, 1.5);
  const left = Math.round(MARGIN.left * lettering);
  const bottom = Math.round(MARGIN.bottom * lettering);
  const box = {
    left,
    top: MARGIN.top,
    width: Math.max(10, size.width - left - MARGIN.right),
    height: Math.max(10, size.height - MARGIN.top - bottom),
  };
  const across = (box.width * axes[0].unit) / span(x);
  if (axes.length === 1) return { box, x, y: [0, 1], strip: true, scale: across, lettering };
  const scale = Math.min(across, (box.height * axes[1].unit) / span(y));
  return {
    box,
    x: around(middle(x), (box.width * axes[0].unit) / scale),
    y: around(middle(y), (box.height * axes[1].unit) / scale),
    strip: false,
    scale,
    lettering,
  };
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

/** The point under `about` stays put. Zooming stops before float64 runs out of digits. */
export function zoomed(frame: Frame, home: Frame, factor: number, [x, y]: Pixel): Viewport {
  const digitsLeft = (frame.strip ? [frame.x] : [frame.x, frame.y]).map(
    (range) => span(range) / (Math.abs(middle(range)) * 1e-12),
  );
  const depth = frame.scale / home.scale;
  const most = Math.max(1, Math.min(MOST_ZOOM_IN / depth, ...digitsLeft));
  const by = clamp(factor, Math.min(1, 1 / MOST_ZOOM_OUT / depth), most);
  const { left, top, width, height } = frame.box;
  return viewportOf(frame, {
    left: x - (x - left) / by,
    top: y - (y - top) / by,
    width: width / by,
    height: height / by,
  });
}
