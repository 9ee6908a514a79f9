import { kmeans } from '../methods/kmeans/kmeans';
import { finish, type Run } from '../methods/run';
import type { FitSettings } from '../methods/settings';
import type { JobContext } from '../core/pool';
import type { Matrix } from '../core/matrix';

/** The quickest of these is kept, because the first also pays for compiling and loading. */
const TRIES = 3;

interface Lap {
  distances: number;
  ms: number;
}

export interface Heat {
  rows: number;
  off: Lap;
  on: Lap;
  sameLabels: boolean;
}

/** The same fit with bounds off and on. */
export async function race(
  matrix: Matrix,
  settings: FitSettings,
  context: JobContext,
): Promise<Heat> {
  const timed = async (bounds: boolean): Promise<{ run: Run; ms: number }> => {
    await context.pace.rest();
    const startedAt = performance.now();
    const run = await finish(kmeans(matrix, { ...settings, bounds }, context));
    return { run, ms: performance.now() - startedAt };
  };
  const best = [await timed(false), await timed(true)];
  for (let tried = 1; tried < TRIES; tried++) {
    for (const [side, lap] of best.entries()) {
      lap.ms = Math.min(lap.ms, (await timed(side === 1)).ms);
    }
  }
  const [off, on] = best.map(({ run, ms }) => ({ distances: run.distances ?? 0, ms }));
  const sameLabels = best[0].run.labels.every((label, row) => label === best[1].run.labels[row]);
  return { rows: matrix.rows, off, on, sameLabels };
}
