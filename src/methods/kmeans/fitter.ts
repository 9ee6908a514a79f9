import type { Matrix } from '../../core/matrix';
import type { Pace } from '../../core/pace';
import type { FitSettings } from '../settings';
import { withLocalPart } from './engine/lease';
import { Rows } from './engine/rows';
import { type Upload, upload } from './engine/upload';
import { type CenteredClusters, search } from './search';
import { recountSse } from './recount';

export interface Fitted extends CenteredClusters {
  sse: number;
}

export interface Fitter {
  /** The result of `kmeans` for the same settings, without its steps. */
  fit(settings: FitSettings): Promise<Fitted>;
}

/** Loads a matrix once, on this thread, for many fits. The fitter lasts until `work` ends. */
export function withFitter<T>(
  matrix: Matrix,
  pace: Pace,
  work: (fitter: Fitter) => Promise<T>,
): Promise<T> {
  return withLocalPart(async (part) => {
    let held: Upload | undefined;
    const fitNow = async (settings: FitSettings): Promise<Fitted> => {
      const { metric } = settings;
      if (held?.metric !== metric) {
        held = undefined;
        held = await upload(matrix, metric, [part], pace);
      }
      const { k, centers, labels, sizes, cost } = await search(new Rows(held, pace), settings);
      const sse =
        metric === 'euclidean' ? cost : await recountSse(matrix, { labels, centers }, pace);
      return { k, centers: centers.slice(), labels, sizes, sse };
    };

    // The fits share one shard, so those asked for together take turns.
    let queue: Promise<unknown> = Promise.resolve();
    const fit = (settings: FitSettings): Promise<Fitted> => {
      const fitted = queue.then(() => fitNow(settings));
      queue = fitted.catch(() => {});
      return fitted;
    };
    try {
      return await work({ fit });
    } finally {
      await queue;
    }
  });
}
