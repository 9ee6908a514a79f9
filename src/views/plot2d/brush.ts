import { type Figure, inked, linePath, type Pixel, pixelsApart } from '../plot/figure';
import type { Look } from '../plot/look';

const BRUSH_SPACING = 6;

export function strokeFigure(pixels: Pixel[], look: Look): Figure {
  return [inked(linePath(pixels), { stroke: look.text, width: 22, opacity: 0.14 })];
}

/** Evenly spaced along the path, so that a quick stroke is as dense as a slow one. */
export function brushStops(pixels: Pixel[]): Pixel[] {
  const stops = [pixels[0]];
  for (const to of pixels) {
    for (let from = stops.at(-1)!; pixelsApart(from, to) >= BRUSH_SPACING; stops.push(from)) {
      const share = BRUSH_SPACING / pixelsApart(from, to);
      from = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    }
  }
  return stops;
}
