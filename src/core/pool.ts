import type { Pace } from './pace';

/** A function that can run in another worker. A method's definition or `workers/tasks.ts` lists it. */
export interface Task<Input, Output> {
  name: string;
  /** `memory` lasts between the tasks that one member runs. */
  run(input: Input, pace: Pace, memory: Map<string, unknown>): Output | Promise<Output>;
}

export interface TaskOptions {
  /** Run at once on this member, from 0. Without it, the task queues for the next free one. */
  member?: number;
  /** Buffers of the input to move instead of copy. */
  transfer?: ArrayBuffer[];
}

/** The worker pool, as algorithms see it. */
export interface WorkerPool {
  size: number;
  /**
   * Typed arrays that are direct properties of the output are moved back, so they must not be views
   * of anything that the task keeps. The task is cancelled with `pace`; pass `flatOut` to clean up.
   */
  run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    pace: Pace,
    options?: TaskOptions,
  ): Promise<Output>;
}

/** What long work runs with. */
export interface JobContext {
  pace: Pace;
  pool: WorkerPool;
}

/** A pool whose members all run on the calling thread: for work that is already in a task. */
export function localPool(size = 1): WorkerPool {
  const memories = Array.from({ length: size }, () => new Map<string, unknown>());
  return {
    size,
    run: async (task, input, pace, options) =>
      task.run(input, pace, memories[options?.member ?? 0]),
  };
}
