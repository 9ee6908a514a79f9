// A plot is described once, as a list of items in CSS pixels. The same list becomes SVG on the
// screen and in a file, and pixels on a canvas.

export type Pixel = [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  dashed?: boolean;
  opacity?: number;
}

export interface TextItem {
  type: 'text';
  /** The text is centred vertically on this point. */
  at: Pixel;
  text: string;
  size: number;
  color: string;
  anchor: 'start' | 'middle' | 'end';
  bold?: boolean;
  /** An outline that keeps it legible over points. */
  halo?: string;
  /** Degrees clockwise. */
  turn?: number;
}

export interface Picture {
  type: 'picture';
  canvas: HTMLCanvasElement;
  box: Box;
  /** The same picture as an SVG document, if there is one. */
  svg?: string;
  /** The canvas as a data URL, which SVG needs otherwise. */
  href?: string;
}

export type Item =
  | TextItem
  | (Ink & { type: 'path'; path: string })
  | Picture
  | { type: 'clip'; box: Box; items: Figure };

export type Figure = Item[];

export const DASH = [5, 4];
export const HALO_WIDTH = 3;
/** From the middle of a line of text to its baseline, in font sizes. */
export const BASELINE = 0.36;

export const rounded = (pixels: number): number => Math.round(pixels * 100) / 100;

export function inked(path: string, ink: Ink): Item {
  return { type: 'path', path, ...ink };
}

export function linePath(pixels: Pixel[]): string {
  return `M${pixels.map(([x, y]) => `${rounded(x)},${rounded(y)}`).join('L')}`;
}

export function polygonPath(pixels: Pixel[]): string {
  return `${linePath(pixels)}Z`;
}

export function boxPath({ left, top, width, height }: Box): string {
  return `${linePath([[left, top]])}h${rounded(width)}v${rounded(height)}h${rounded(-width)}Z`;
}

/** A circle, or with `stretch` a pill that much wider. */
export function circlePath([x, y]: Pixel, radius: number, stretch = 0): string {
  const r = rounded(radius);
  const side = rounded(stretch);
  const arc = `a${r},${r} 0 0 1 0,`;
  return `${linePath([[x + side / 2, y - r]])}${arc}${2 * r}h${-side}${arc}${-2 * r}Z`;
}

export function boxBetween([x0, y0]: Pixel, [x1, y1]: Pixel): Box {
  return {
    left: Math.min(x0, x1),
    top: Math.min(y0, y1),
    width: Math.abs(x1 - x0),
    height: Math.abs(y1 - y0),
  };
}

export const pixelsApart = (a: Pixel, b: Pixel): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
