import type { JobContext } from '../core/pool';
import type { Matrix } from '../core/matrix';
import { traceCurves } from './curves/trace';
import type { Sweep, SweepSettings } from './sweep-result';
import { reachVerdict } from './verdict';

/**
 * Fits Euclidean K-means for each k and weighs the results. `onUpdate` gets the curves as they fill
 * in. Apart from its timings, the result is the same for a pool of any size.
 */
export async function sweep(
  matrix: Matrix,
  settings: SweepSettings,
  context: JobContext,
  onUpdate: (partial: Sweep) => void,
): Promise<Sweep> {
  const began = performance.now();
  const traced = await traceCurves(matrix, settings, context, onUpdate);
  const verdict = await reachVerdict(traced, matrix.rows, settings, context);
  return { ...traced.curves, verdict, progress: 1, ms: performance.now() - began };
}
