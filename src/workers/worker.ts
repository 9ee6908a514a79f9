// The one script behind the data worker, the pool and the file reader, so that they share downloads.
import { randomId } from '../core/random-id';
import { type Group, GROUPS } from './groups';
import type { Job } from './job';
import { createPace, giveWay } from './pacing';
import { pool } from './pool';
import { connect, type OwnerSide, toFailure, type WorkerSide } from './protocol';

type Jobs = Record<string, (input: unknown, job: Job<unknown>) => unknown>;

const loaded = new Map<string, Promise<Jobs>>();
const running = new Map<number, AbortController>();

function jobsOf(group: string): Promise<Jobs> {
  const jobs = loaded.get(group) ?? (GROUPS[group as Group]() as Promise<unknown> as Promise<Jobs>);
  loaded.set(group, jobs);
  return jobs;
}

const owner = connect<OwnerSide, WorkerSide>(
  self,
  {
    async run({ id, group, name, input, background }) {
      const controller = new AbortController();
      running.set(id, controller);
      const moved = new Set<ArrayBuffer>();
      try {
        const jobs = await jobsOf(group);
        const output = await jobs[name](input, {
          pace: createPace(
            controller.signal,
            background,
            (share) => void owner.progress(id, share),
          ),
          pool,
          partial: (value) => void owner.partial(id, value),
          move(view) {
            moved.add(view.buffer as ArrayBuffer);
            return view;
          },
        });
        return { output, transfer: [...moved] };
      } catch (error) {
        // Tasks that the failed job left in the pool stop with it.
        controller.abort();
        return { failure: toFailure(error) };
      } finally {
        running.delete(id);
      }
    },
    cancel: (id) => running.get(id)?.abort(),
    giveWay,
    ping() {},
  },
  ['progress', 'partial', 'holding'],
);

// Plain HTTP has no locks, and blocked storage refuses them.
const lock = `clusterlens worker ${randomId()}`;
navigator.locks?.request(lock, () => new Promise(() => void owner.holding(lock))).catch(() => {});
