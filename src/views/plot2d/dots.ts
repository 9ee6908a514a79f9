import { Mark, NOISE } from '../../methods/run';
import { DIMMED, pointRadius, rowColor } from '../plot/coloring';
import { circlePath, type Figure, inked, linePath, type Pixel, rounded } from '../plot/figure';
import { type Frame, toPixel } from './frame';
import type { Points } from './points';

/** Up to this many rows, each is a shape of its own. Above it they are a raster. */
export const MOST_DOTS = 2000;

export type Form = 'cross' | 'hollow' | 'disc' | 'ring';

/** Dots that differ only in place and colour. A list of colours has one per row. */
export interface DotSet {
  form: Form;
  rows: number[];
  radius: number;
  fill?: string[];
  stroke: string | string[];
  width: number;
  opacity: number;
}

function formOf(label: number, mark: number): Form {
  if (label === NOISE) return 'cross';
  return mark === Mark.border ? 'hollow' : 'disc';
}

function dotSet(form: Form, rows: number[], full: number, opacity: number, points: Points): DotSet {
  const { look } = points;
  const colors = rows.map((row) => rowColor(points.coloring, row));
  const set = { form, rows, opacity, stroke: colors, width: Math.max(1.1, full * 0.3) };
  switch (form) {
    case 'cross':
      return { ...set, radius: full * 0.7 };
    case 'hollow':
      return { ...set, radius: full * 0.85 };
    case 'disc':
      return { ...set, radius: full + 0.3, fill: colors, stroke: look.surface, width: 0.6 };
    case 'ring':
      return { ...set, radius: full + 1.8, stroke: look.text };
  }
}

/** In drawing order: dimmed rows first, and rings last. */
export function dotSetsOf(points: Points, frame: Frame): DotSet[] {
  const { labels, marks } = points.coloring;
  const radius = pointRadius(labels.length, frame.box);
  return [true, false].flatMap((dimmed) => {
    const byForm: Record<Form, number[]> = { cross: [], hollow: [], disc: [], ring: [] };
    labels.forEach((label, row) => {
      if ((points.selection?.[row] === 0) !== dimmed) return;
      const mark = marks?.[row] ?? Mark.plain;
      byForm[formOf(label, mark)].push(row);
      if (mark === Mark.active) byForm.ring.push(row);
    });
    return (['cross', 'hollow', 'disc', 'ring'] as const)
      .filter((form) => byForm[form].length > 0)
      .map((form) => dotSet(form, byForm[form], radius, dimmed ? DIMMED : 0.9, points));
  });
}

function crossPath([x, y]: Pixel, radius: number): string {
  const side = rounded(2 * radius);
  return `${linePath([[x - radius, y - radius]])}l${side},${side}m0,${-side}l${-side},${side}`;
}

export function dotsFigure(points: Points, frame: Frame): Figure {
  return dotSetsOf(points, frame).flatMap(({ form, rows, radius, fill, stroke, width, opacity }) =>
    rows.map((row, i) => {
      const at = toPixel(frame, [points.xs[row], points.ys[row]]);
      return inked((form === 'cross' ? crossPath : circlePath)(at, radius), {
        fill: fill?.[i],
        stroke: typeof stroke === 'string' ? stroke : stroke[i],
        width,
        opacity,
      });
    }),
  );
}
