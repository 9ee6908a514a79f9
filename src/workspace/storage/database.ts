import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { Problem } from '../../core/problem';
import { type Manifest, readSnapshot, type Snapshot } from './format';

export interface SavedWork {
  id: string;
  savedAt: number;
  /** Set while it is being opened. Still set later, it may have crashed the tab. */
  opening: boolean;
  manifest: Manifest;
  /** What the user has called it. */
  title?: string;
  /** The table's content and sheet. This and the fields below are absent from format 1. */
  subject?: string;
  /** The key of its table, which entries share. Format 1 kept a table under the entry's id. */
  hash?: string;
  /** The link that was in the address bar, with every automatic choice spelled out. */
  resolvedLink?: string;
  sheet?: string;
  columns?: string[];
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

type Transaction = IDBPTransaction<Schema, ['work', 'tables'], 'readwrite'>;

async function writing<T>(write: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = (await open()).transaction(['work', 'tables'], 'readwrite');
  return (await Promise.all([write(transaction), transaction.done]))[0];
}

const tableKeyOf = ({ hash, id }: SavedWork): string => hash ?? id;

async function dropUnusedTables(transaction: Transaction): Promise<void> {
  const tables = transaction.objectStore('tables');
  const used = new Set((await transaction.objectStore('work').getAll()).map(tableKeyOf));
  for (const key of await tables.getAllKeys()) if (!used.has(key)) await tables.delete(key);
}

/**
 * Writes an entry, unless it no longer holds `expected`, which means that another tab has written
 * it. `finished` says that nothing is left to compute, so the work has opened safely.
 */
export function putWork(
  entry: Omit<SavedWork, 'savedAt' | 'opening'>,
  { bytes, expected, finished }: { bytes?: Blob; expected?: Manifest; finished: boolean },
): Promise<boolean> {
  return writing(async (transaction) => {
    const tables = transaction.objectStore('tables');
    const work = transaction.objectStore('work');
    const before = await work.get(entry.id);
    if (before && JSON.stringify(before.manifest) !== JSON.stringify(expected)) return false;
    const opening = !finished && before?.opening === true;
    const after = { ...entry, title: before?.title, savedAt: Date.now(), opening };
    const key = tableKeyOf(after);
    if (bytes && (await tables.count(key)) === 0) await tables.put(bytes, key);
    await work.put(after);
    if (before && tableKeyOf(before) !== key) await dropUnusedTables(transaction);
    return true;
  });
}

export function amendWork(
  id: string,
  patch: Partial<Pick<SavedWork, 'title' | 'opening'>>,
): Promise<void> {
  return writing(async (transaction) => {
    const work = transaction.objectStore('work');
    const before = await work.get(id);
    if (before) await work.put({ ...before, ...patch });
  });
}

export const findWork = async (id: string): Promise<SavedWork | undefined> =>
  (await open()).get('work', id);

export async function readWork(id: string): Promise<Snapshot & { saved: SavedWork }> {
  const saved = await findWork(id);
  if (!saved) throw new Problem('workspace.gone');
  const bytes = await (await open()).get('tables', tableKeyOf(saved));
  return { ...readSnapshot(saved.manifest, bytes ?? null), saved };
}

/** Newest first. Storage that is blocked holds nothing. */
export async function listWork(): Promise<SavedWork[]> {
  try {
    return (await (await open()).getAll('work')).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

export function deleteWork(ids: string[]): Promise<void> {
  return writing(async (transaction) => {
    for (const id of ids) await transaction.objectStore('work').delete(id);
    await dropUnusedTables(transaction);
  });
}
