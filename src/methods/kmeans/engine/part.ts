import type { WorkerPool, Task } from '../../../core/pool';
import type { Pace } from '../../../core/pace';
import { Shard } from './shard';

type Input<Name extends keyof Shard> = Parameters<Shard[Name]>[0];
export type Output<Name extends keyof Shard> = Awaited<ReturnType<Shard[Name]>>;

interface Call {
  method: keyof Shard;
  input: unknown;
}

/** A shard, on this thread or another. */
export interface Part {
  /** Its values must be copied out of the matrix to reach it. */
  remote: boolean;
  call<Name extends keyof Shard>(
    method: Name,
    input: Input<Name>,
    pace: Pace,
    transfer?: ArrayBuffer[],
  ): Output<Name> | Promise<Output<Name>>;
}

function invoke(shard: Shard, method: keyof Shard, input: unknown, pace: Pace): unknown {
  return (shard[method] as (input: unknown, pace: Pace) => unknown).call(shard, input, pace);
}

/** Each member keeps one shard, whose memory the next matrix reuses. */
export const shardTask: Task<Call, unknown> = {
  name: 'kmeans.shard',
  run({ method, input }, pace, memory) {
    if (!memory.has(shardTask.name)) memory.set(shardTask.name, new Shard());
    return invoke(memory.get(shardTask.name) as Shard, method, input, pace);
  },
};

export function localPart(): Part {
  const shard = new Shard();
  return {
    remote: false,
    call: (method, input, pace) => invoke(shard, method, input, pace) as never,
  };
}

export function memberPart(pool: WorkerPool, member: number): Part {
  return {
    remote: true,
    call: (method, input, pace, transfer) =>
      pool.run(shardTask, { method, input }, pace, { member, transfer }) as never,
  };
}
