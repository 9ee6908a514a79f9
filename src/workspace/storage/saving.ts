import { message } from '../../messages/message';
import { raise } from '../alerts';
import { useAnalysis } from '../analysis';
import { claim, isInUse } from './claims';
import { deleteWork, listWork, putWork } from './database';
import type { Manifest } from './format';
import { snapshot } from './snapshot';
import { isWorthKeeping, useKeeping, workIdOf } from './tab';

const written = new Set<string>();

/** Opening one file again and again would otherwise fill the disk with copies that hold no work. */
async function dropUntouchedCopies(id: string, { file, link }: Manifest): Promise<void> {
  for (const { id: other, manifest } of await listWork()) {
    const same = JSON.stringify([manifest.file, manifest.link]) === JSON.stringify([file, link]);
    if (other !== id && same && manifest.names.length === 0 && !(await isInUse(other))) {
      await deleteWork(other);
    }
  }
}

async function write(): Promise<void> {
  const { inputs, table, activity } = useAnalysis.getState();
  if (!inputs || !table || !isWorthKeeping(inputs)) return;
  const id = workIdOf(inputs);
  if (useKeeping.getState().forgotten.includes(id)) return;
  const workspace = snapshot(inputs);
  try {
    await putWork(id, workspace, activity === null);
    useKeeping.setState({ trouble: null });
    if (written.has(id)) return;
    written.add(id);
    await claim(id);
    await dropUntouchedCopies(id, workspace.manifest);
  } catch (error) {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const trouble = full ? 'full' : 'blocked';
    if (useKeeping.getState().trouble !== trouble) raise(message(`workspace.${trouble}`));
    useKeeping.setState({ trouble });
  }
}

let running = Promise.resolve();
let queued: Promise<void> | null = null;

/** One write at a time. Requests made meanwhile share the next, which takes the latest state. */
export function save(): Promise<void> {
  queued ??= running = running.then(() => {
    queued = null;
    return write();
  });
  return queued;
}

export async function forget(ids: string[]): Promise<void> {
  useKeeping.setState(({ forgotten }) => ({ forgotten: [...forgotten, ...ids] }));
  await running;
  await Promise.all(ids.map(deleteWork));
}
