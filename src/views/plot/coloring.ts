import { NOISE, UNASSIGNED } from '../../methods/run';
import type { Theme } from '../../workspace/appearance';
import type { Paint, Scene } from '../../workspace/scene';
import { mixed, noiseColor, rgbOf, scaleColor, slotColor, unassignedColor } from '../palette';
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
const BLEND_LEVELS = 8;
/** A row of no strength keeps this much of its colour, so that its cluster can still be told. */
const FAINTEST = 0.25;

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

/** Labels for rows that belong only partly to their group. Each blend is added to `colors`. */
function blendedLabels(
  { labels, slots, runnersUp }: Extract<Paint, { type: 'groups' }>,
  strengths: Float64Array,
  colors: string[],
): Int32Array {
  const others = runnersUp ? slots.length + 1 : 1;
  const known = new Int32Array(slots.length * others * BLEND_LEVELS);
  return labels.map((label, row) => {
    const level = Math.round(strengths[row] * BLEND_LEVELS);
    if (label < 0 || !(level < BLEND_LEVELS)) return label;
    const other = Math.max(NOISE, runnersUp?.[row] ?? NOISE);
    const blend = (label * others + other - NOISE) * BLEND_LEVELS + level;
    if (known[blend] === 0) {
      const share = level / BLEND_LEVELS;
      known[blend] = colors.length + UNASSIGNED;
      colors.push(
        other === NOISE
          ? mixed(colors[0], colors[label - UNASSIGNED], FAINTEST + (1 - FAINTEST) * share)
          : mixed(colors[other - UNASSIGNED], colors[label - UNASSIGNED], share),
      );
    }
    return known[blend];
  });
}

/** What colours the points. Their own colours stand in for the clusters', but not for a column's. */
export function pointPaintOf({ paint, cloud }: Scene): Paint | null {
  return (paint?.type === 'groups' && paint.drawn && cloud?.ownPaint) || paint;
}

export function coloringOf(paint: Paint | null, rows: number, theme: Theme): Coloring {
  const colors = [unassignedColor(theme)];
  colors[NOISE - UNASSIGNED] = noiseColor(theme);
  let labels: Int32Array;
  let marks: Uint8Array | null = null;
  if (paint?.type === 'groups' && paint.labels.length === rows) {
    marks = paint.marks ?? null;
    for (const slot of paint.slots) colors.push(slotColor(slot, theme));
    labels = paint.strengths ? blendedLabels(paint, paint.strengths, colors) : paint.labels;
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
