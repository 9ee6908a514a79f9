import { type Link, repeat, type Report, reportOf } from '../browser/visit';
import { type Bench, type Times, timesOf } from '../case';
import type { Blobs } from '../data';

/** A scikit-learn estimator's last fit, and the SSE of every run. */
export interface PeerFit {
  labels: number[];
  centers: number[][];
  core: number[];
  iterations: number;
  sse: number;
  sses: number[];
}

export async function timeFit(
  bench: Bench,
  link: Blobs & Link,
): Promise<Report['result'] & { times: Times }> {
  const results = await repeat(bench, link, async (app) => (await reportOf(app)).result);
  return { ...results.at(-1)!, times: timesOf(results.map(({ ms }) => ms)) };
}
