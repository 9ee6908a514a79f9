import type { BirpcReturn } from 'birpc';
import { Cancelled, Problem } from '../core/problem';
import { connect, fromFailure, type OwnerSide, type WorkerSide } from './protocol';

export interface JobOptions<Partial = unknown> {
  signal?: AbortSignal;
  background?: boolean;
  transfer?: ArrayBuffer[];
  onProgress?: (share: number) => void;
  onPartial?: (value: Partial) => void;
}

/** The owner's end of one worker. */
export class Connection {
  private readonly worker: Worker;
  private readonly remote: BirpcReturn<WorkerSide, OwnerSide>;
  private readonly running = new Map<number, JobOptions>();
  private nextId = 0;

  constructor(worker: Worker, onCrash: () => void) {
    this.worker = worker;
    this.remote = connect<WorkerSide, OwnerSide>(
      worker,
      {
        progress: (id, share) => this.running.get(id)?.onProgress?.(share),
        partial: (id, value) => this.running.get(id)?.onPartial?.(value),
      },
      ['cancel', 'giveWay'],
    );
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      // Errors that were already on their way when the worker ended are the same crash.
      if (!this.remote.$closed) onCrash();
    });
  }

  /** Rejects with `Cancelled` as soon as the signal fires, without waiting for the worker. */
  run(group: string, name: string, input: unknown, options: JobOptions = {}): Promise<unknown> {
    const { signal, transfer, background = false } = options;
    if (signal?.aborted) return Promise.reject(new Cancelled());
    const id = this.nextId++;
    return new Promise((resolve, reject) => {
      const cancel = (): void => {
        this.running.delete(id);
        if (!this.remote.$closed) void this.remote.cancel(id);
        reject(new Cancelled());
      };
      signal?.addEventListener('abort', cancel);
      this.running.set(id, options);
      this.remote
        .run({ id, group, name, input, background, transfer })
        .then((reply) =>
          'failure' in reply ? reject(fromFailure(reply.failure)) : resolve(reply.output),
        )
        .catch(reject)
        .finally(() => {
          signal?.removeEventListener('abort', cancel);
          this.running.delete(id);
        });
    });
  }

  giveWay(on: boolean): void {
    void this.remote.giveWay(on);
  }

  /** Ends the worker. Jobs still running fail with `reason`. */
  close(reason: Error = new Problem('worker.crashed')): void {
    this.worker.terminate();
    void this.remote.$rejectPendingCalls(({ reject }) => reject(reason));
    this.remote.$close();
  }
}
