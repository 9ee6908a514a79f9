import type { Position } from '../../workspace/scene';
import { pointRadius } from '../plot/coloring';
import {
  boxBetween,
  boxPath,
  circlePath,
  type Pixel,
  pixelsApart,
  polygonPath,
} from '../plot/figure';
import type { Lens } from '../plot/overlays';
import { type Frame, keptInside, STRIP, toPixel } from './frame';
import type { Coordinates } from './points';

function ballPath(frame: Frame, center: Position, radius: number, diamond: boolean): string {
  const [x, y] = toPixel(frame, center);
  const r = radius * frame.scale;
  if (frame.strip) {
    const [top, bottom] = [STRIP.high, STRIP.low].map((level) => toPixel(frame, [0, level])[1]);
    return boxPath(boxBetween([x - r, top], [x + r, bottom]));
  }
  if (!diamond) return circlePath([x, y], r);
  return polygonPath([
    [x - r, y],
    [x, y - r],
    [x + r, y],
    [x, y + r],
  ]);
}

export function flatLens(frame: Frame, { xs, ys }: Coordinates): Lens {
  const placeRow = (row: number): Pixel => toPixel(frame, [xs[row], ys[row]]);
  return {
    box: frame.box,
    pointRadius: pointRadius(xs.length, frame.box),
    place: (position) => toPixel(frame, position),
    placeRow,
    edgeToward: (row) => {
      const edge = keptInside(frame.box, placeRow(row));
      return pixelsApart(edge, placeRow(row)) > 0 ? edge : null;
    },
    ballPath: (center, radius, diamond) => ballPath(frame, center, radius, diamond),
    depth: () => 0,
  };
}
