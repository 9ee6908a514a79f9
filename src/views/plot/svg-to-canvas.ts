import type { Size } from './figure';
import { blankContext } from './figure-canvas';

/** An SVG document as pixels. A picture cannot use the page's fonts, so it is given the app's own. */
export async function svgToCanvas(
  svg: string,
  size: Size,
  scale: number,
): Promise<HTMLCanvasElement> {
  const font =
    await import('@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline');
  const face = `@font-face{font-family:'Inter Variable';font-weight:100 900;src:url(${font.default})}`;
  const image = new Image();
  const whole = svg.replace(/<\/svg>$/, `<style>${face}</style></svg>`);
  image.src = `data:image/svg+xml,${encodeURIComponent(whole)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  const [width, height] = [size.width, size.height].map((side) => Math.round(side * scale));
  blankContext(canvas, width, height).drawImage(image, 0, 0, width, height);
  return canvas;
}
