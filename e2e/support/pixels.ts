import type { Locator } from '@playwright/test';
import { rgbOf, slotColor } from '../../src/views/palette';

export interface Patch {
  /** Pixels of the colour. */
  count: number;
  /** Their middle, in CSS pixels from the element's corner. */
  x: number;
  y: number;
}

const PALETTE = Array.from({ length: 10 }, (_, slot) => rgbOf(slotColor(slot, 'light')));
/** A centre's badge has its cluster's colour, and must not pass for the cluster's points. */
const POINTS_ONLY = '[data-layer="overlays"], [data-plot] text { visibility: hidden }';
/** Of all coloured pixels. Fewer than this may be the blend where two other colours meet. */
const LEAST_SHARE = 0.02;

/**
 * Where the points of each of the first palette colours are, read from a screenshot of the plot.
 * Points are translucent, so a pixel is matched to a colour at any opacity over white from a half
 * up. Tinted cells and dimmed rows are fainter than that.
 */
export async function patchesOf(element: Locator, slots: number): Promise<Patch[]> {
  const png = (await element.screenshot({ style: POINTS_ONLY })).toString('base64');
  const patches = await element.page().evaluate(
    async ([encoded, palette]) => {
      const bytes = Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const inks = palette.map((color) => color.map((channel) => 255 - channel));
      const sums = inks.map(() => ({ count: 0, x: 0, y: 0 }));
      for (let at = 0; at < data.length; at += 4) {
        const [r, g, b] = [255 - data[at], 255 - data[at + 1], 255 - data[at + 2]];
        if (Math.max(r, g, b) - Math.min(r, g, b) < 35) continue;
        const gaps = inks.map(([red, green, blue]) => {
          const opacity = (r * red + g * green + b * blue) / (red ** 2 + green ** 2 + blue ** 2);
          const kept = Math.min(1, Math.max(0.5, opacity));
          return Math.hypot(r - kept * red, g - kept * green, b - kept * blue);
        });
        const least = Math.min(...gaps);
        if (least > 25) continue;
        const sum = sums[gaps.indexOf(least)];
        sum.count++;
        sum.x += ((at / 4) % image.width) / devicePixelRatio;
        sum.y += Math.floor(at / 4 / image.width) / devicePixelRatio;
      }
      return sums.map(({ count, x, y }) => ({ count, x: x / count, y: y / count }));
    },
    [png, PALETTE] as const,
  );
  return patches.slice(0, slots);
}

/** How many of the first palette colours the points have. Shares make it hold at any plot size. */
export async function colorsDrawn(element: Locator, slots: number) {
  const counts = (await patchesOf(element, slots)).map(({ count }) => count);
  const all = counts.reduce((sum, count) => sum + count, 0);
  return counts.filter((count) => count > LEAST_SHARE * all).length;
}
