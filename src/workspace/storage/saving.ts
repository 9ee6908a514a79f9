import { randomId } from '../../core/random-id';
import { type Message, message } from '../../messages/message';
import type { Inputs } from '../inputs';
import { writeLink } from '../link';
import { resolvedLink } from '../resolved-link';
import type { Store, Work, WorkspaceState } from '../state';
import { type EarlierWork, updateWork, workOnScreen } from '../works';
import type { Claim } from './claims';
import { amendWork, deleteWork, listWork, putWork, readWork, type SavedWork } from './database';
import type { Manifest, Snapshot } from './format';
import { fileOf, fromManifest, toManifest } from './manifest';

/** The work on screen, if a link alone would not restore it. */
export function workToSave(state: WorkspaceState): Work | undefined {
  const work = workOnScreen(state);
  if (!work || !state.shown || !state.table) return undefined;
  const { data, points } = state.shown.settings;
  const isOwn = data === 'file' || (data === 'drawn' && points.length > 0);
  return isOwn || work.names.length > 0 ? work : undefined;
}

/** A snapshot and, if it comes from saved work, what its entry knows besides. */
export interface Taken extends Snapshot {
  hash?: string;
  work?: Pick<Work, 'id' | 'savedAs' | 'subject'>;
}

export interface Saving {
  /** Resolves once what is on screen is saved, or has no need to be. */
  save: () => Promise<void>;
  /** The saved work that a file continues. */
  earlierWork: (subject: string, inputs: Inputs) => Promise<EarlierWork | null>;
  /** Reads an entry for this tab to go on with. */
  take: (id: string) => Promise<Taken>;
  forget: (ids: string[]) => Promise<void>;
  /** Stops saving to entries that the user has deleted, in this tab or another. */
  markForgotten: (ids: string[]) => void;
  saveAgain: () => Promise<void>;
}

/** Without `claim`, nothing is saved. */
export function createSaving(
  store: Store,
  claim: Claim | undefined,
  raise: (text: Message) => void,
): Saving {
  const { getState, setState } = store;
  /** What each entry held when this tab last read or wrote it. */
  const known = new Map<string, Manifest>();
  let running = Promise.resolve();
  let queued: Promise<void> | null = null;
  let askedToPersist = false;

  async function write(state: WorkspaceState, work: Work): Promise<void> {
    const file = fileOf(state.shown!);
    const entry = {
      id: work.savedAs,
      manifest: toManifest(work, state.shown!),
      subject: work.subject ?? undefined,
      hash: file?.hash,
      resolvedLink: resolvedLink(state),
      sheet: state.table?.source?.reading.options.sheet,
      columns: state.table?.columns.map(({ name }) => name),
    };
    const finished = state.activity === null;
    if (!(await putWork(entry, { bytes: file?.bytes, expected: known.get(entry.id), finished }))) {
      // Another tab has gone on with this entry, so this one goes on with a copy.
      const savedAs = randomId();
      updateWork(store, work.id, { savedAs });
      return write(state, { ...work, savedAs });
    }
    known.set(entry.id, entry.manifest);
    await claim?.(entry.id);
    if (work.names.length > 0 && !askedToPersist) {
      askedToPersist = true;
      // Firefox asks the user, so the answer is not waited for. Plain HTTP has no `storage`.
      navigator.storage?.persist().catch(() => {});
    }
  }

  async function writeLatest(): Promise<void> {
    const state = getState();
    const work = workToSave(state);
    if (!work || work.forgotten || !claim) return;
    try {
      await write(state, work);
      if (getState().storageTrouble) setState({ storageTrouble: null });
    } catch (error) {
      const full = error instanceof DOMException && error.name === 'QuotaExceededError';
      const storageTrouble = full ? 'full' : 'blocked';
      if (getState().storageTrouble !== storageTrouble)
        raise(message(`workspace.${storageTrouble}`));
      setState({ storageTrouble });
    }
  }

  /** One write at a time. Requests made meanwhile share the next, which takes the latest state. */
  function save(): Promise<void> {
    queued ??= running = running.then(() => {
      queued = null;
      return writeLatest();
    });
    return queued;
  }

  /** Work that another tab has open continues here as a copy. */
  async function idsFor({ id, manifest }: SavedWork): Promise<Pick<Work, 'id' | 'savedAs'>> {
    const open = Object.values(getState().works).find(({ savedAs }) => savedAs === id);
    const savedAs = (await claim?.(id)) ? id : randomId();
    known.set(savedAs, manifest);
    return { id: open?.id ?? randomId(), savedAs };
  }

  function markForgotten(ids: string[]): void {
    for (const { id, savedAs } of Object.values(getState().works)) {
      if (ids.includes(savedAs)) updateWork(store, id, { forgotten: true });
    }
  }

  return {
    save,
    async earlierWork(subject, { settings }) {
      if (!claim || settings.data !== 'file') return null;
      // An entry that never finished opening may have crashed its tab.
      const entries = (await listWork()).filter(
        (each) => each.subject === subject && !each.opening,
      );
      const link = writeLink(settings);
      const entry = entries.find(({ manifest }) => manifest.link === link) ?? entries.at(0);
      if (!entry) return null;
      const earlier = fromManifest(entry.manifest);
      return { ...earlier, work: { ...earlier.work, ...(await idsFor(entry)) } };
    },
    async take(id) {
      await running;
      const { saved, ...snapshot } = await readWork(id);
      const ids = await idsFor(saved);
      // A full disk must not keep saved work from opening.
      if (ids.savedAs === id) await amendWork(id, { opening: true }).catch(() => {});
      return { ...snapshot, hash: saved.hash, work: { ...ids, subject: saved.subject ?? null } };
    },
    async forget(ids) {
      markForgotten(ids);
      await running;
      await deleteWork(ids);
    },
    markForgotten,
    saveAgain() {
      const work = workOnScreen(getState());
      if (work) updateWork(store, work.id, { forgotten: false });
      return save();
    },
  };
}
