import type { WorkerPool, Task, TaskOptions } from '../core/pool';
import type { Pace } from '../core/pace';
import { Connection } from './connection';
import { giveWay, isBackground } from './pacing';
import { spawnSibling } from './spawn';

const MOST_MEMBERS = 8;

/** Hands members to queued tasks, one task to a member at a time. */
class Queue {
  private readonly free: number[];
  private readonly waiting: ((member: number) => void)[] = [];

  constructor(size: number) {
    this.free = Array.from({ length: size }, (_, member) => member);
  }

  async withMember<T>(work: (member: number) => Promise<T>): Promise<T> {
    const member =
      this.free.pop() ?? (await new Promise<number>((resolve) => this.waiting.push(resolve)));
    try {
      return await work(member);
    } finally {
      const next = this.waiting.shift();
      if (next) next(member);
      else this.free.push(member);
    }
  }
}

class Pool implements WorkerPool {
  readonly size = Math.min(navigator.hardwareConcurrency, MOST_MEMBERS);
  private readonly members: Connection[] = [];
  // Separate queues, so that urgent tasks never wait behind a sweep.
  private readonly urgent = new Queue(this.size);
  private readonly background = new Queue(this.size);

  run<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    pace: Pace,
    { member, transfer }: TaskOptions = {},
  ): Promise<Output> {
    const background = isBackground(pace);
    const runOn = async (index: number): Promise<Output> => {
      const options = { signal: pace.signal, background, transfer };
      const request = { name: task.name, input };
      return (await this.start()[index].run('pool', 'runTask', request, options)) as Output;
    };
    if (member !== undefined) return runOn(member);
    return (background ? this.background : this.urgent).withMember(runOn);
  }

  /** Starts the members, if that has not happened, and has them load their code. */
  async warmUp(): Promise<void> {
    await Promise.all(this.start().map((member) => member.run('pool', 'ready', null)));
  }

  giveWay(on: boolean): void {
    for (const member of this.members) member.giveWay(on);
  }

  private start(): Connection[] {
    while (this.members.length < this.size) {
      // Members hold shares of one fit, so the page replaces this worker and all of them together.
      const passOn = (): void => reportError(new Error('A worker of the pool crashed.'));
      this.members.push(new Connection(spawnSibling('pool'), passOn));
    }
    return this.members;
  }
}

export const pool = new Pool();
let urgentJobs = 0;

function announceUrgency(): void {
  giveWay(urgentJobs > 0);
  pool.giveWay(urgentJobs > 0);
}

/** Runs what the user is waiting to see ahead of all background work. */
export async function urgently<T>(work: () => Promise<T>): Promise<T> {
  urgentJobs++;
  announceUrgency();
  try {
    return await work();
  } finally {
    urgentJobs--;
    announceUrgency();
  }
}
