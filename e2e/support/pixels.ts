import type { Locator } from '@playwright/test';
import { slotColor } from '../../src/views/palette';

export interface Patch {
  /** Pixels close to the colour. */
  count: number;
  /** Their middle, in CSS pixels from the element's corner. */
  x: number;
  y: number;
}

/** Where each of the first palette colours is drawn, read from a screenshot of the element. */
export async function patchesOf(element: Locator, slots: number): Promise<Patch[]> {
  const png = (await element.screenshot()).toString('base64');
  const colors = Array.from({ length: slots }, (_, slot) => slotColor(slot, 'light'));
  return element.page().evaluate(
    async ([encoded, wanted]) => {
      const bytes = Uint8Array.from(atob(encoded), (char) => char.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      const targets = wanted.map((color) => {
        context.fillStyle = color;
        context.fillRect(0, 0, 1, 1);
        return context.getImageData(0, 0, 1, 1).data;
      });
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const sums = targets.map(() => ({ count: 0, x: 0, y: 0 }));
      for (let at = 0; at < data.length; at += 4) {
        const rgb = [data[at], data[at + 1], data[at + 2]];
        if (Math.max(...rgb) - Math.min(...rgb) < 45) continue;
        const gaps = targets.map((target) => Math.hypot(...rgb.map((v, c) => v - target[c])));
        const least = Math.min(...gaps);
        if (least > 65) continue;
        const sum = sums[gaps.indexOf(least)];
        sum.count++;
        sum.x += ((at / 4) % image.width) / devicePixelRatio;
        sum.y += Math.floor(at / 4 / image.width) / devicePixelRatio;
      }
      return sums.map(({ count, x, y }) => ({ count, x: x / count, y: y / count }));
    },
    [png, colors] as const,
  );
}

/** How many of the first palette colours are visibly drawn. */
export async function colorsDrawn(element: Locator, slots: number, leastPixels = 40) {
  return (await patchesOf(element, slots)).filter(({ count }) => count >= leastPixels).length;
}
