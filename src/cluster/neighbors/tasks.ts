import type { Task } from '../../core/crew';

/** The neighbour methods run in the data worker, beside their index, so the pool has no part. */
export const neighborTasks: Task<never, unknown>[] = [];
