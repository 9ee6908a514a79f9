import { Random } from '../core/random';

// A sunset over a lake, with one small green sail. Places run from 0 to 1, rightwards and down.

type Color = number[];

const [WIDTH, HEIGHT] = [240, 160];
const SHORE = 0.64;
const SKY: Color[] = [
  [28, 48, 122],
  [104, 72, 156],
  [224, 96, 104],
  [252, 168, 72],
  [255, 208, 112],
];
const SUN = { x: 0.66, y: 0.4, radius: 0.1, color: [255, 246, 200] };
const RIDGES = [
  { top: 0.5, swell: 0.06, phase: 0.6, color: [128, 62, 110] },
  { top: 0.58, swell: 0.04, phase: 3.4, color: [50, 32, 72] },
];
const WATER = [16, 60, 112];
const HULL = [26, 20, 34];
export const SAIL = [36, 200, 120];
/** The standard deviation of the grain, in levels of a channel. */
const GRAIN = 3;
/** Each pixel is the mean of these places within it, which smooths the edges. */
const SUBPIXELS = [0.25, 0.75].flatMap((dx) => [0.25, 0.75].map((dy) => [dx, dy]));

const blend = (from: Color, to: Color, share: number): Color =>
  from.map((channel, i) => channel + (to[i] - channel) * share);

function aboveShore(x: number, y: number): Color {
  const ridge = RIDGES.findLast(
    ({ top, swell, phase }) =>
      y > top - swell * (Math.sin(6 * x + phase) + 0.4 * Math.sin(17 * x + 2 * phase)),
  );
  if (ridge) return blend(ridge.color, SKY[2], 0.25 * x);
  const fromSun = Math.hypot(((x - SUN.x) * WIDTH) / HEIGHT, y - SUN.y) / SUN.radius;
  if (fromSun < 1) return SUN.color;
  const along = (Math.max(0, y) / SHORE) * (SKY.length - 1);
  const band = Math.min(SKY.length - 2, Math.floor(along));
  const sky = blend(SKY[band], SKY[band + 1], along - band);
  return blend(sky, SKY.at(-1)!, 0.8 * Math.exp(-0.7 * (fromSun - 1)));
}

function colorAt(x: number, y: number): Color {
  if (y > 0.66 && y < 0.84 && x > 0.24 && x < 0.24 + 0.42 * (y - 0.66)) return SAIL;
  if (y > 0.85 && y < 0.885 && Math.abs(x - 0.27) < 0.065 - 0.6 * (y - 0.85)) return HULL;
  if (y < SHORE) return aboveShore(x, y);
  const depth = y - SHORE;
  const ripple = 0.06 * depth * Math.sin(170 * y + 3 * Math.sin(9 * x));
  return blend(aboveShore(x + ripple, SHORE - 1.1 * depth), WATER, 0.25 + 1.2 * depth);
}

export function sunsetPng(): Promise<Blob> {
  const random = new Random(1);
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const context = canvas.getContext('2d')!;
  const image = context.createImageData(WIDTH, HEIGHT);
  for (let pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
    const [x, y] = [pixel % WIDTH, Math.floor(pixel / WIDTH)];
    const colors = SUBPIXELS.map(([dx, dy]) => colorAt((x + dx) / WIDTH, (y + dy) / HEIGHT));
    const mean = colors.reduce((sum, color, i) => blend(sum, color, 1 / (i + 1)));
    image.data.set([...mean.map((channel) => channel + GRAIN * random.normal()), 255], 4 * pixel);
  }
  context.putImageData(image, 0, 0);
  return canvas.convertToBlob();
}
