import { fitsTask } from '../choose/curves/fits';
import { referencesTask } from '../choose/curves/references';
import { densityTask } from '../choose/evidence/density';
import { gaussiansTask } from '../choose/evidence/gaussians';
import { stabilityTask } from '../choose/segments';
import { silhouetteTask } from '../metrics/silhouette';
import { shardTask } from '../methods/kmeans/engine/part';
import { METHODS } from '../methods/registry';
import { nearestTask } from '../spatial/nearest-rows';
import type { Task } from '../core/pool';

/** What a pool member can be asked to run, by name. A method's tasks join when first asked for. */
const TASKS = new Map<string, Task<never, unknown>>(
  [
    shardTask,
    fitsTask,
    referencesTask,
    densityTask,
    gaussiansTask,
    stabilityTask,
    silhouetteTask,
    nearestTask,
  ].map((task) => [task.name, task]),
);

export async function taskNamed(name: string): Promise<Task<never, unknown>> {
  if (!TASKS.has(name)) {
    const owner = METHODS.find(({ id }) => name.startsWith(`${id}.`));
    for (const task of (await owner?.tasks?.()) ?? []) TASKS.set(task.name, task);
  }
  const task = TASKS.get(name);
  if (!task) throw new Error(`Unlisted task: ${name}`);
  return task;
}
