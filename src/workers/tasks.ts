import { assessTasks } from '../assess/tasks';
import { kmeansTasks } from '../cluster/kmeans/tasks';
import { neighborTasks } from '../cluster/neighbors/tasks';
import type { Task } from '../core/crew';

/** Everything that a pool member can be asked to run, by name. */
export const TASKS = new Map<string, Task<never, unknown>>(
  [...kmeansTasks, ...neighborTasks, ...assessTasks].map((task) => [task.name, task]),
);
