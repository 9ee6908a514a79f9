import { fitsTask } from '../choose/curves/fits';
import { referencesTask } from '../choose/curves/references';
import { silhouetteTask } from '../metrics/silhouette';
import { shardTask } from '../methods/kmeans/engine/part';
import type { Task } from '../core/pool';

/** Everything that a pool member can be asked to run, by name. */
export const TASKS = new Map<string, Task<never, unknown>>(
  [shardTask, fitsTask, referencesTask, silhouetteTask].map((task) => [task.name, task]),
);
