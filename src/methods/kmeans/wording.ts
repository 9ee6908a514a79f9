import type { Metric } from '../../core/distance';
import { type Message, message } from '../../messages/message';

/** The name of what a fit minimises. */
export function measureOf(metric: Metric): Message {
  return message(metric === 'euclidean' ? 'kmeans.measure.sse' : 'kmeans.measure.distance');
}

/** Between points of length 1, the squared distance is twice the cosine distance. */
export function shownCost(cost: number, metric: Metric): number {
  return metric === 'cosine' ? cost / 2 : cost;
}

export function shareFallen(before: number, after: number): number {
  return before > 0 ? Math.max(0, 1 - after / before) : 0;
}

export function fewDistinct(count: number, k: number, metric: Metric): Message {
  const key = metric === 'cosine' ? 'kmeans.notice.directions' : 'kmeans.notice.distinct';
  return message(key, { count, k });
}
