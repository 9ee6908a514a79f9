import { groups } from 'd3-array';
import type { Metric } from '../../core/distance';
import type { Shape } from '../run';

/** A cosine radius is an angle, which a ball would misstate, so only its centre is marked. */
export function reachShape(
  center: Float64Array,
  radius: number,
  metric: Metric,
  style: { cluster?: number; dashed?: boolean },
): Shape {
  return metric === 'cosine'
    ? { type: 'spot', at: Array.from(center), cluster: style.cluster }
    : { type: 'ball', center: Array.from(center), radius, ...style };
}

/** Up to `limit` evenly spaced whole numbers in [from, to), with both ends when there is room. */
export function evenlySpaced(from: number, to: number, limit: number): number[] {
  const length = Math.min(limit, to - from);
  const gap = (to - 1 - from) / Math.max(1, length - 1);
  return Array.from({ length }, (_, i) => from + Math.round(i * gap));
}

/** More links than this are too short to see, and slow to draw. */
export const MOST_LINKS = 3000;
/** How many clusters that exist only midway through a run get a colour of their own. */
export const PASSING_COLORS = 20;

/** Links in the colour of their first rows, and one that stands out from them. */
export function linkShapes(
  pairs: [number, number][],
  labels: Int32Array,
  special?: [number, number],
): Shape[] {
  const shapes = groups(pairs, ([row]) => labels[row]).map(([cluster, alike]): Shape => ({
    type: 'links',
    pairs: Int32Array.from(alike.flat()),
    cluster,
  }));
  if (special) shapes.push({ type: 'links', pairs: Int32Array.from(special), dashed: true });
  return shapes;
}
