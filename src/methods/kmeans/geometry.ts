import { type Metric, distance, squaredDistance } from '../../core/distance';
import { toUnitLength } from '../../core/directions';

export function centerAt(centers: Float64Array, dims: number, index: number): Float64Array {
  return centers.subarray(index * dims, (index + 1) * dims);
}

/** Centres as the shards compare them: a copy of length 1 for cosine distance, else as they are. */
export function asCompared(centers: Float64Array, dims: number, metric: Metric): Float64Array {
  return metric === 'cosine' ? toUnitLength(centers.slice(), dims) : centers;
}

/** What K-means minimises, between centre `a` of `first` and `b` of `second`: squared, except for Manhattan. */
export function costBetween(
  first: Float64Array,
  a: number,
  second: Float64Array,
  b: number,
  { dims, metric }: { dims: number; metric: Metric },
): number {
  let sum = 0;
  const absolute = metric === 'manhattan';
  for (let i = a * dims, j = b * dims, end = i + dims; i < end; i++, j++) {
    const gap = first[i] - second[j];
    sum += absolute ? Math.abs(gap) : gap * gap;
  }
  return sum;
}

/** The nearest centre to one point, ties going to the lowest index. */
export function nearestTo(point: Float64Array, centers: Float64Array, metric: Metric): number {
  const dims = point.length;
  let nearest = 0;
  let least = Infinity;
  for (let c = 0; c * dims < centers.length; c++) {
    const center = centerAt(centers, dims, c);
    // A square root could round two different distances to a tie.
    const gap =
      metric === 'euclidean' ? squaredDistance(point, center) : distance(point, center, metric);
    if (gap < least) [nearest, least] = [c, gap];
  }
  return nearest;
}

export function total(numbers: number[]): number {
  let sum = 0;
  for (const number of numbers) sum += number;
  return sum;
}
