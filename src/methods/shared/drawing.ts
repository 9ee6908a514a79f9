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
