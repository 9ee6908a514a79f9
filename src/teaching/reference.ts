import { withFitter } from '../methods/kmeans/fitter';
import type { FitSettings } from '../methods/settings';
import { boundsOf, type Matrix } from '../core/matrix';
import type { Pace } from '../core/pace';
import { Random } from '../core/random';

export interface FittedSet {
  matrix: Matrix;
  labels: Int32Array;
  sse: number;
  /** The SSE of one cluster. */
  sseOfOne: number;
}

function fitted(matrix: Matrix, settings: FitSettings, pace: Pace): Promise<FittedSet> {
  return withFitter(matrix, pace, async (fitter) => {
    const { labels, sse } = await fitter.fit(settings);
    return { matrix, labels, sse, sseOfOne: (await fitter.fit({ ...settings, k: 1 })).sse };
  });
}

/** The data and one of the gap statistic's `box` reference sets, clustered alike. */
export async function withReference(
  matrix: Matrix,
  settings: FitSettings,
  pace: Pace,
): Promise<{ data: FittedSet; reference: FittedSet }> {
  const { low, high } = boundsOf(matrix);
  const random = new Random(settings.seed);
  const values = matrix.values.map((_, at) => {
    const j = at % matrix.dims;
    return low[j] + random.uniform() * (high[j] - low[j]);
  });
  return {
    data: await fitted(matrix, settings, pace),
    reference: await fitted({ ...matrix, values }, settings, pace),
  };
}
