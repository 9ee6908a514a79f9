import { fitsTask } from '../assess/curves/fits';
import { referencesTask } from '../assess/curves/references';
import { silhouetteTask } from '../assess/silhouette';
import { shardTask } from '../cluster/kmeans/engine/part';
import type { Task } from '../core/crew';

/** Everything that a pool member can be asked to run, by name. */
export const TASKS = new Map<string, Task<never, unknown>>(
  [shardTask, fitsTask, referencesTask, silhouetteTask].map((task) => [task.name, task]),
);
