import type { Job } from '../job';
import { taskNamed } from '../tasks';

const memory = new Map<string, unknown>();

export function ready(): void {}

export async function runTask(request: { name: string; input: never }, job: Job): Promise<unknown> {
  const task = await taskNamed(request.name);
  const output = await task.run(request.input, job.pace, memory);
  if (typeof output === 'object' && output !== null) {
    const parts: unknown[] = ArrayBuffer.isView(output) ? [output] : Object.values(output);
    for (const part of parts) if (ArrayBuffer.isView(part)) job.move(part);
  }
  return output;
}
