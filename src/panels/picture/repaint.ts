import { NOISE, UNASSIGNED } from '../../methods/run';
import { noiseColor, rgbOf, slotColor } from '../../views/palette';
import type { Pixels } from '../../workers/picture';

/** The picture with each pixel in its cluster's colour. One that has none yet keeps its own. */
export function repaint(
  { rgba, pixelOfRow }: Pixels,
  { labels, slots }: { labels: Int32Array; slots: number[] },
): Pixels['rgba'] {
  const colors = [noiseColor('light'), ...slots.map((slot) => slotColor(slot, 'light'))];
  const palette = Uint8Array.from(colors.flatMap(rgbOf));
  const painted = rgba.slice();
  for (let row = 0; row < labels.length; row++) {
    if (labels[row] === UNASSIGNED) continue;
    const from = 3 * (labels[row] - NOISE);
    const to = 4 * pixelOfRow[row];
    painted[to] = palette[from];
    painted[to + 1] = palette[from + 1];
    painted[to + 2] = palette[from + 2];
  }
  return painted;
}
