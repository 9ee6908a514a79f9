import { type Box, pixelsApart, type Pixel } from '../plot/figure';
import { inBlocks, type Work } from '../plot/slices';
import { type Frame, keptInside } from './frame';
import type { Coordinates } from './points';

/** From a coordinate's distance past the frame's top left corner to pixels. */
export function pixelsPerUnit({ box, x, y }: Frame): Pixel {
  return [box.width / (x[1] - x[0]), box.height / (y[0] - y[1])];
}

export function* nearestRow(
  { xs, ys }: Coordinates,
  frame: Frame,
  at: Pixel,
  reach: number,
): Work<number | null> {
  if (pixelsApart(at, keptInside(frame.box, at)) > 0) return null;
  const [perX, perY] = pixelsPerUnit(frame);
  const x = frame.x[0] + (at[0] - frame.box.left) / perX;
  const y = frame.y[1] + (at[1] - frame.box.top) / perY;
  const best = { row: -1, squared: reach * reach };
  yield* inBlocks(xs.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const dx = (xs[row] - x) * perX;
      const dy = (ys[row] - y) * perY;
      if (dx * dx + dy * dy < best.squared) {
        best.squared = dx * dx + dy * dy;
        best.row = row;
      }
    }
  });
  return best.row < 0 ? null : best.row;
}

/** One byte per pixel of the box. A loop that overlaps itself still holds what it encircles. */
function maskOf(outline: Pixel[], box: Box): Uint8Array {
  const mask = new Uint8Array(box.width * box.height);
  const column = (x: number): number => Math.max(0, Math.round(x - box.left));
  for (let line = 0; line < box.height; line++) {
    const y = box.top + line + 0.5;
    const crossings: { x: number; turn: number }[] = [];
    for (let i = 0; i < outline.length; i++) {
      const from = outline[i];
      const to = outline[(i + 1) % outline.length];
      if (from[1] <= y === to[1] <= y) continue;
      const x = from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]);
      crossings.push({ x, turn: Math.sign(to[1] - from[1]) });
    }
    crossings.sort((a, b) => a.x - b.x);
    const pixels = mask.subarray(line * box.width, (line + 1) * box.width);
    let winding = 0;
    crossings.forEach(({ x, turn }, i) => {
      winding += turn;
      if (winding !== 0) pixels.fill(1, column(x), column(crossings[i + 1].x));
    });
  }
  return mask;
}

/** One per row: 1 if it is on screen and inside the outline. Null if no row is. */
export function* rowsInside(
  { xs, ys }: Coordinates,
  frame: Frame,
  outline: Pixel[],
): Work<Uint8Array | null> {
  const [width, height] = [Math.ceil(frame.box.width), Math.ceil(frame.box.height)];
  const mask = maskOf(outline, { ...frame.box, width, height });
  const [perX, perY] = pixelsPerUnit(frame);
  const [left, top] = [frame.x[0], frame.y[1]];
  const inside = new Uint8Array(xs.length);
  yield* inBlocks(xs.length, (from, to) => {
    for (let row = from; row < to; row++) {
      const x = (xs[row] - left) * perX;
      const y = (ys[row] - top) * perY;
      if (x >= 0 && x < width && y >= 0 && y < height)
        inside[row] = mask[(y | 0) * width + (x | 0)];
    }
  });
  return inside.includes(1) ? inside : null;
}
