import { NOISE, UNASSIGNED } from '../../methods/run';
import type { Theme } from '../../workspace/appearance';
import type { Paint } from '../../workspace/scene';
import { noiseColor, rgbOf, scaleColor, slotColor, unassignedColor } from '../palette';
import { clamp, type Size } from './figure';

/** Either kind of paint, as a label per row and a colour per label. */
export interface Coloring {
  labels: Int32Array;
  /** Indexed by `label - UNASSIGNED`. */
  colors: string[];
  /** The same colours, four bytes each. */
  rgba: Uint8Array;
  marks: Uint8Array | null;
}

/** The opacity of rows outside the selection. */
export const DIMMED = 0.16;
const SCALE_LEVELS = 48;

function levelsOf(values: Float64Array, low: number, high: number): Int32Array {
  const levels = new Int32Array(values.length);
  const top = SCALE_LEVELS - 1;
  const perUnit = high > low ? top / (high - low) : 0;
  for (let row = 0; row < values.length; row++) {
    const level = (values[row] - low) * perUnit + 0.5;
    levels[row] = Number.isNaN(level) ? UNASSIGNED : clamp(level, 0, top);
  }
  return levels;
}

export function coloringOf(paint: Paint | null, rows: number, theme: Theme): Coloring {
  const colors = [unassignedColor(theme)];
  colors[NOISE - UNASSIGNED] = noiseColor(theme);
  let labels: Int32Array;
  let marks: Uint8Array | null = null;
  if (paint?.type === 'groups' && paint.labels.length === rows) {
    labels = paint.labels;
    marks = paint.marks ?? null;
    for (const slot of paint.slots) colors.push(slotColor(slot, theme));
  } else if (paint?.type === 'scale' && paint.values.length === rows) {
    labels = levelsOf(paint.values, paint.low, paint.high);
    for (let i = 0; i < SCALE_LEVELS; i++) colors.push(scaleColor(i / (SCALE_LEVELS - 1), theme));
  } else {
    labels = new Int32Array(rows).fill(UNASSIGNED);
  }
  const rgba = new Uint8Array(4 * colors.length).fill(255);
  colors.forEach((color, i) => rgba.set(rgbOf(color), 4 * i));
  return { labels, colors, rgba, marks };
}

export function rowColor({ labels, colors }: Coloring, row: number): string {
  return colors[labels[row] - UNASSIGNED] ?? colors[0];
}

/** In CSS pixels: smaller as points grow in number, and on a small plot. */
export function pointRadius(points: number, { width, height }: Size): number {
  const room = clamp(Math.sqrt(width * height) / 620, 0.75, 1.35);
  return room * 10.2 * Math.max(8, points) ** -0.18;
}
