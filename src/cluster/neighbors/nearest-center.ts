import { distance, type Metric } from '../../core/distance';

/** The first of the centres nearest to one point. */
export function nearestCenter(point: Float64Array, centers: Float64Array, metric: Metric): number {
  let nearest = 0;
  let least = Infinity;
  for (let at = 0; at < centers.length; at += point.length) {
    const gap = distance(point, centers.subarray(at, at + point.length), metric);
    if (gap >= least) continue;
    least = gap;
    nearest = at / point.length;
  }
  return nearest;
}
