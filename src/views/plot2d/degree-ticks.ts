import { range, ticks, tickStep } from 'd3-array';
import type { LayoutAxis } from 'plotly.js';
import { around } from '../../embeddings/map/longitudes';

/** They divide 180, so the ticks read the same on both sides of the 180th meridian. */
const WIDE_STEPS = [30, 60, 90];
const PIXELS_PER_TICK = 90;

/** `span` is how much of the axis shows. The ticks reach well past that, since a pan moves it. */
export function degreeTicks(
  part: 'longitude' | 'latitude',
  [low, high]: number[],
  span: number,
  length: number,
): Partial<LayoutAxis> {
  const [from, to] = [-2, 2].map((spans) => (low + high) / 2 + spans * span);
  const count = 4 * Math.max(4, length / PIXELS_PER_TICK);
  const wide = WIDE_STEPS.find((step) => step >= (to - from) / count / 1.5) ?? 180;
  const all =
    tickStep(from, to, count) <= 20
      ? ticks(from, to, count)
      : range(Math.ceil(from / wide) * wide, to, wide);
  const tickvals = all.filter((value) => part === 'longitude' || Math.abs(value) <= 90);
  const labelOf = (value: number): string =>
    String(Number(around(value, 0).toFixed(9)))
      .replace(/^-180$/, '180')
      .replace('-', '−');
  return { tickvals, ticktext: tickvals.map(labelOf) };
}
