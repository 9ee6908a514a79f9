import { Cancelled, type Problem } from '../core/problem';
import { Connection, type JobOptions } from './connection';
import type { Group, JobsOf } from './groups';
import type { Job } from './job';

type InputOf<F> = F extends (input: infer Input, job: never) => unknown ? Input : never;
type PartialOf<F> = F extends (input: never, job: Job<infer Partial>) => unknown ? Partial : never;
type OutputOf<F> = F extends (...args: never[]) => infer Output ? Awaited<Output> : never;

/** Runs a job of `jobs/<group>.ts` in the data worker. */
export type Ask = <G extends Group, Name extends keyof JobsOf<G> & string>(
  group: G,
  name: Name,
  input: InputOf<JobsOf<G>[Name]>,
  options?: JobOptions<PartialOf<JobsOf<G>[Name]>>,
) => Promise<OutputOf<JobsOf<G>[Name]>>;

/** A workspace's way to its data worker. */
export interface Client {
  ask: Ask;
  /** After a crash, running jobs are cancelled, every id is void and the next job gets a new worker. */
  onCrash: (listener: (cause: Problem) => void) => void;
  close: () => void;
}

export function createClient(): Client {
  let connection: Connection | null = null;
  let crashListener = (_cause: Problem): void => {};
  let closed = false;

  function run(
    group: string,
    name: string,
    input: unknown,
    options?: JobOptions,
  ): Promise<unknown> {
    if (closed) return Promise.reject(new Cancelled());
    connection ??= new Connection(
      new Worker(new URL('./worker.ts', import.meta.url), { type: 'module', name: 'data' }),
      (cause) => {
        connection?.close(new Cancelled());
        connection = null;
        crashListener(cause);
      },
    );
    return connection.run(group, name, input, options);
  }

  return {
    ask: run as Ask,
    onCrash(listener) {
      crashListener = listener;
    },
    close() {
      closed = true;
      connection?.close(new Cancelled());
    },
  };
}
