import { Cancelled } from '../core/problem';
import { Connection, type JobOptions } from './connection';
import type { Group, JobsOf } from './groups';
import type { Job } from './job';

// The page's way to the data worker.

type InputOf<F> = F extends (input: infer Input, job: never) => unknown ? Input : never;
type PartialOf<F> = F extends (input: never, job: Job<infer Partial>) => unknown ? Partial : never;
type OutputOf<F> = F extends (...args: never[]) => infer Output ? Awaited<Output> : never;

let connection: Connection | null = null;
let crashListener = (): void => {};

/** After a crash, running jobs are cancelled, every id is void and the next job gets a new worker. */
export function onWorkerCrash(listener: () => void): void {
  crashListener = listener;
}

function dataWorker(): Connection {
  connection ??= new Connection(
    new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'data' }),
    () => {
      connection?.close(new Cancelled());
      connection = null;
      crashListener();
    },
  );
  return connection;
}

/** Runs a job of `jobs/<group>.ts` in the data worker. */
export function ask<G extends Group, Name extends keyof JobsOf<G> & string>(
  group: G,
  name: Name,
  input: InputOf<JobsOf<G>[Name]>,
  options?: JobOptions<PartialOf<JobsOf<G>[Name]>>,
): Promise<OutputOf<JobsOf<G>[Name]>> {
  return dataWorker().run(group, name, input, options as JobOptions) as Promise<
    OutputOf<JobsOf<G>[Name]>
  >;
}
