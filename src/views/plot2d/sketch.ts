import type { DragTool } from '../plot-props';
import {
  boxBetween,
  boxPath,
  type Figure,
  inked,
  linePath,
  type Pixel,
  pixelsApart,
  polygonPath,
} from '../plot/figure';
import type { Look } from '../plot/look';

/** The pointer's path during a drag that draws something. */
export interface Sketch {
  tool: Exclude<DragTool, 'pan'>;
  pixels: Pixel[];
}

const BRUSH_SPACING = 6;

export function sketchFigure({ tool, pixels }: Sketch, look: Look): Figure {
  if (tool === 'brush') {
    return [inked(linePath(pixels), { stroke: look.text, width: 22, opacity: 0.14 })];
  }
  const path =
    tool === 'lasso' ? polygonPath(pixels) : boxPath(boxBetween(pixels[0], pixels.at(-1)!));
  return [
    inked(path, { fill: look.text, opacity: 0.06 }),
    inked(path, { stroke: look.text, width: 1.2, dashed: true }),
  ];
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
