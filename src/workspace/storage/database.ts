import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { Problem } from '../../core/problem';
import { type Manifest, readWorkspace, type Workspace } from './format';

export interface SavedWork {
  id: string;
  savedAt: number;
  /** Set while it is being opened. Still set later, it may have crashed the tab. */
  opening: boolean;
  manifest: Manifest;
}

interface Schema extends DBSchema {
  work: { key: string; value: SavedWork };
  /** Apart from `work`, so that a changed setting does not write the table again. */
  tables: { key: string; value: Blob };
}

let database: Promise<IDBPDatabase<Schema>> | undefined;

function open(): Promise<IDBPDatabase<Schema>> {
  database ??= openDB<Schema>('clusterlens', 1, {
    upgrade(created) {
      created.createObjectStore('work', { keyPath: 'id' });
      created.createObjectStore('tables');
    },
    // A newer release in another tab, or the browser clearing its data, must not be kept waiting.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      database = undefined;
    },
    terminated() {
      database = undefined;
    },
  });
  return database;
}

/** `finished` says that nothing is left to compute, so the work has opened safely. */
export async function putWork(
  id: string,
  { manifest, bytes }: Workspace,
  finished: boolean,
): Promise<void> {
  const transaction = (await open()).transaction(['work', 'tables'], 'readwrite');
  const tables = transaction.objectStore('tables');
  const work = transaction.objectStore('work');
  const write = async (): Promise<void> => {
    const before = await work.get(id);
    const opening = !finished && before?.opening === true;
    await work.put({ id, savedAt: Date.now(), opening, manifest });
    if (bytes && !before) await tables.put(bytes, id);
  };
  await Promise.all([transaction.done, write()]);
}

export const findWork = async (id: string): Promise<SavedWork | undefined> =>
  (await open()).get('work', id);

/** Work that is `ours` to save is marked as opening until it next is. */
export async function takeWork(id: string, ours: boolean): Promise<Workspace> {
  const store = await open();
  const saved = await store.get('work', id);
  if (!saved) throw new Problem('workspace.gone');
  const workspace = readWorkspace(saved.manifest, (await store.get('tables', id)) ?? null);
  // A full disk must not keep saved work from opening.
  if (ours) await store.put('work', { ...saved, opening: true }).catch(() => {});
  return workspace;
}

/** Newest first. */
export async function listWork(): Promise<SavedWork[]> {
  return (await (await open()).getAll('work')).sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteWork(id: string): Promise<void> {
  const transaction = (await open()).transaction(['work', 'tables'], 'readwrite');
  await Promise.all([
    transaction.objectStore('work').delete(id),
    transaction.objectStore('tables').delete(id),
    transaction.done,
  ]);
}
