import { sweep } from '../../assess/sweep';
import type { Sweep, SweepSettings } from '../../assess/sweep-result';
import type { Job } from '../job';
import { pool } from '../pool';
import { datasets } from '../shelf';

export async function chooseK(
  { dataId, settings }: { dataId: string; settings: SweepSettings },
  job: Job<Sweep>,
): Promise<Sweep> {
  const { matrix } = datasets.get(dataId).prepared;
  await pool.warmUp();
  await job.pace.rest();
  return sweep(matrix, settings, job, (partial) => job.partial(partial));
}
