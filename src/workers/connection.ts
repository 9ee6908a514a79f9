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

/** Counted in ticks, not by the clock, so that a computer that sleeps does not lose its workers. */
const TICK_MS = 1000;
const MOST_SILENT_TICKS = 30;

/** The owner's end of one worker. */
export class Connection {
  private readonly worker: Worker;
  private readonly remote: BirpcReturn<WorkerSide, OwnerSide>;
  private readonly running = new Map<number, JobOptions>();
  private readonly ticker: ReturnType<typeof setInterval>;
  private nextId = 0;

  /** `patience` multiplies how long a worker with jobs to do may go without answering. */
  constructor(worker: Worker, onCrash: (cause: Problem) => void, patience = 1) {
    this.worker = worker;
    const lost = (cause = new Problem('worker.crashed')): void => {
      // Errors that were already on their way when the worker ended are the same crash.
      if (!this.remote.$closed) onCrash(cause);
    };
    this.remote = connect<WorkerSide, OwnerSide>(
      worker,
      {
        progress: (id, share) => this.running.get(id)?.onProgress?.(share),
        partial: (id, value) => this.running.get(id)?.onPartial?.(value),
        // A worker that the browser ends sends no event, but its lock comes free.
        holding: (lock) => void navigator.locks.request(lock, () => lost()),
      },
      ['cancel', 'giveWay'],
    );
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      // A script that could not be fetched gives a plain event.
      lost(event instanceof ErrorEvent ? undefined : new Problem('workspace.scriptMissing'));
    });

    // Silence catches a worker that hangs, and one that ends where there are no locks.
    let silentTicks = 0;
    worker.addEventListener('message', () => (silentTicks = 0));
    this.ticker = setInterval(() => {
      if (this.running.size === 0) return;
      if (++silentTicks > MOST_SILENT_TICKS * patience) lost();
      else this.remote.ping().catch(() => {});
    }, TICK_MS);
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
    clearInterval(this.ticker);
    this.worker.terminate();
    void this.remote.$rejectPendingCalls(({ reject }) => reject(reason));
    this.remote.$close();
  }
}
