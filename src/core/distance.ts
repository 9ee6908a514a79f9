export const METRICS = ['euclidean', 'manhattan', 'cosine'] as const;
export type Metric = (typeof METRICS)[number];

type Point = ArrayLike<number>;

/** The dot product of `a` with the point that starts at `b[from]`. */
export function dot(a: Point, b: Point, from = 0): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += a[j] * b[from + j];
  return sum;
}

export function squaredDistance(a: Point, b: Point): number {
  let sum = 0;
  for (let j = 0; j < a.length; j++) sum += (a[j] - b[j]) ** 2;
  return sum;
}

/** For a few points at a time; the kernels do the bulk. Cosine distance is 1 minus similarity. */
export function distance(a: Point, b: Point, metric: Metric): number {
  if (metric === 'euclidean') return Math.sqrt(squaredDistance(a, b));
  let sum = 0;
  if (metric === 'manhattan') {
    for (let j = 0; j < a.length; j++) sum += Math.abs(a[j] - b[j]);
    return sum;
  }
  let squaresA = 0;
  let squaresB = 0;
  for (let j = 0; j < a.length; j++) {
    sum += a[j] * b[j];
    squaresA += a[j] ** 2;
    squaresB += b[j] ** 2;
  }
  // A zero vector has no direction; as in scikit-learn, it is at distance 1 from everything.
  return sum === 0 ? 1 : Math.max(0, 1 - sum / Math.sqrt(squaresA * squaresB));
}
