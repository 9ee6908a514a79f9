import { type BirpcReturn, createBirpc } from 'birpc';
import { Cancelled, Problem } from '../core/problem';
import type { Message } from '../messages/message';

// Every worker speaks this one protocol: run a job, hear from it, cancel it.

export interface JobRequest {
  id: number;
  group: string;
  name: string;
  input: unknown;
  /** Gives way to other jobs. */
  background: boolean;
  transfer?: ArrayBuffer[];
}

// Errors lose their class and fields on the way between threads, so they travel as data.
type Failure = { problem: Message } | { cancelled: true } | { fault: string };

export type JobReply = { output: unknown; transfer: ArrayBuffer[] } | { failure: Failure };

export interface WorkerSide {
  run(request: JobRequest): Promise<JobReply>;
  cancel(id: number): void;
  /** Whether urgent work is running elsewhere. */
  giveWay(on: boolean): void;
  ping(): void;
}

export interface OwnerSide {
  progress(id: number, share: number): void;
  partial(id: number, value: unknown): void;
  /** Names the Web Lock that the worker holds for as long as it lives. */
  holding(lock: string): void;
}

export function toFailure(error: unknown): Failure {
  if (error instanceof Problem) return { problem: error.detail };
  if (error instanceof Cancelled) return { cancelled: true };
  return { fault: error instanceof Error ? error.message : String(error) };
}

export function fromFailure(failure: Failure): Error {
  if ('problem' in failure) return new Problem(failure.problem.key, failure.problem.params);
  return 'cancelled' in failure ? new Cancelled() : new Error(failure.fault);
}

type Port = Pick<Worker, 'addEventListener'> & {
  postMessage(message: unknown, options: StructuredSerializeOptions): void;
};

/** birpc puts a call's arguments in `a` and its result in `r`. */
interface Envelope {
  a?: [{ transfer?: ArrayBuffer[] }?];
  r?: { transfer?: ArrayBuffer[] };
}

export function connect<Remote extends object, Local extends object>(
  port: Port,
  local: Local,
  eventNames: (keyof Remote)[],
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(local, {
    post: (data: Envelope) =>
      port.postMessage(data, { transfer: (data.r ?? data.a?.[0])?.transfer }),
    on: (receive) => port.addEventListener('message', (event) => receive(event.data)),
    eventNames,
    timeout: -1,
  });
}
