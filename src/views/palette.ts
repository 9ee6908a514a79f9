import { OWN_SLOTS } from '../core/color-slot';
import type { Theme } from '../workspace/appearance';

// Every colour here is `#rrggbb`.

export type Rgb = [red: number, green: number, blue: number];

// After the colour-blind-safe sets of Okabe and Ito and of Paul Tol, less their greys: grey means
// that a row has no cluster.
const SAFE_COLORS: Record<Theme, string[]> = {
  light: '#1272c4 #eda012 #0a9e78 #cd450a #dd85bb #56b9f0 #432a96 #8a1f4f #c9cc5a #1f5c2e'.split(
    ' ',
  ),
  dark: '#3d8fe6 #f5a623 #1fb58c #e8591c #ee9ccb #8fd6ff #7a52d1 #b8436f #f0ea6a #2f7a4a'.split(
    ' ',
  ),
};

const SCALE_STOPS: Record<Theme, string[]> = {
  light: ['#e3c72e', '#5ec067', '#21918c', '#3b528b', '#440154'],
  dark: ['#5b3f9e', '#3b6fb0', '#21a09a', '#6ccd5e', '#fde725'],
};

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const LIGHTNESS: Record<Theme, number[]> = { light: [0.62, 0.76, 0.49], dark: [0.7, 0.83, 0.58] };

export function rgbOf(color: string): Rgb {
  const packed = Number.parseInt(color.slice(1), 16);
  return [packed >> 16, (packed >> 8) & 255, packed & 255];
}

function hexOf(channels: number[]): string {
  const packed = channels.reduce((sum, channel) => sum * 256 + Math.round(channel), 0);
  return `#${packed.toString(16).padStart(6, '0')}`;
}

/** The colour that lies this share of the way from one to the other. */
export function mixed(from: string, to: string, share: number): string {
  const end = rgbOf(to);
  return hexOf(rgbOf(from).map((channel, i) => channel + (end[i] - channel) * share));
}

function fromOklch(lightness: number, chroma: number, hue: number): string {
  const a = chroma * Math.cos(hue);
  const b = chroma * Math.sin(hue);
  const long = (lightness + 0.39633778 * a + 0.21580376 * b) ** 3;
  const medium = (lightness - 0.10556135 * a - 0.06385417 * b) ** 3;
  const short = (lightness - 0.08948418 * a - 1.29148555 * b) ** 3;
  const linear = [
    4.07674166 * long - 3.30771159 * medium + 0.23096993 * short,
    -1.268438 * long + 2.6097574 * medium - 0.3413194 * short,
    -0.00419609 * long - 0.70341861 * medium + 1.7076147 * short,
  ];
  return hexOf(linear.map((light) => 255 * Math.min(1, Math.max(0, light)) ** (1 / 2.2)));
}

export const SAFE_SLOTS = SAFE_COLORS.light.length;

export const slotOfColor = (color: string): number =>
  OWN_SLOTS + Number.parseInt(color.slice(1), 16);

/** The first ten slots are colour-blind-safe. Later ones go round the hues, far from the last. */
export function slotColor(slot: number, theme: Theme): string {
  const safe = SAFE_COLORS[theme];
  if (slot < safe.length) return safe[slot];
  if (slot >= OWN_SLOTS) return hexOf([slot % OWN_SLOTS]);
  const levels = LIGHTNESS[theme];
  const chroma = 0.11 + 0.07 * ((slot * Math.SQRT2) % 1);
  return fromOklch(levels[slot % levels.length], chroma, (slot + 5) * GOLDEN_ANGLE);
}

export function noiseColor(theme: Theme): string {
  return theme === 'light' ? '#77777a' : '#939398';
}

export function unassignedColor(theme: Theme): string {
  return theme === 'light' ? '#a3a3a6' : '#74747b';
}

/** A sequential scale over shares from 0 to 1, whose high end stands out most. NaN is grey. */
export function scaleColor(share: number, theme: Theme): string {
  if (Number.isNaN(share)) return unassignedColor(theme);
  const stops = SCALE_STOPS[theme];
  const along = Math.min(1, Math.max(0, share)) * (stops.length - 1);
  const index = Math.min(stops.length - 2, Math.floor(along));
  return mixed(stops[index], stops[index + 1], along - index);
}

/** Black or white, whichever has more contrast on this colour. */
export function textColorOn(color: string): string {
  const [red, green, blue] = rgbOf(color).map(
    (channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000000' : '#ffffff';
}
