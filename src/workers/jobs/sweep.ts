import { sweep } from '../../choose/sweep';
import type { Sweep, SweepSettings } from '../../choose/sweep-result';
import type { Job } from '../job';
import { pool } from '../pool';
import { datasets } from '../handles';

/** Redrawing the curves for every result would take a core from the sweep. */
const REDRAW_EVERY_MS = 100;

export async function chooseK(
  { dataId, settings }: { dataId: string; settings: SweepSettings },
  job: Job<Sweep>,
): Promise<Sweep> {
  const { matrix } = datasets.get(dataId).prepared;
  await pool.warmUp();
  await job.pace.rest();
  let latest: Sweep | undefined;
  const timer = setInterval(() => {
    if (latest) job.partial(latest);
    latest = undefined;
  }, REDRAW_EVERY_MS);
  return sweep(matrix, settings, job, (partial) => (latest = partial)).finally(() =>
    clearInterval(timer),
  );
}
