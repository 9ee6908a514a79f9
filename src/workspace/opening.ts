import { Problem } from '../core/problem';
import { randomId } from '../core/random-id';
import { looksLikeModel } from '../export/model-sniff';
import { type Message, message } from '../messages/message';
import type { SourceFile } from '../table/source';
import { type Inputs, type Landing, withFile, withSource } from './inputs';
import type { Pipeline } from './pipeline';
import type { Settings, Source } from './settings';
import type { Store, Work } from './state';
import { fromWorkspaceFile, WORKSPACE_EXTENSION } from './storage/format';
import { fromManifest } from './storage/manifest';
import type { Saving, Taken } from './storage/saving';
import { newWork, withWork } from './works';

export interface OpeningActions {
  /** Shows exactly these settings as new work, with nothing to undo. */
  start: (settings: Settings, landing: Landing, work?: Partial<Work>) => void;
  chooseSource: (data: Source) => void;
  openFile: (source: SourceFile, patch?: Partial<Settings>) => void;
  /** Takes whatever the user picked or dropped: a table, a model or a workspace file. */
  openFiles: (files: ArrayLike<File>) => void;
  /** Goes on with an entry of saved work. */
  resume: (id: string, landing?: Landing) => Promise<void>;
  /** Offers an entry of saved work instead of opening it. */
  holdBack: (id: string) => void;
}

export function openingActions(
  { getState, setState }: Store,
  commit: (inputs: Inputs) => void,
  { whileBusy }: Pipeline,
  saving: Saving,
  raise: (text: Message) => void,
): OpeningActions {
  const openFile: OpeningActions['openFile'] = (source, patch = {}) =>
    commit(withFile(getState(), source, patch));

  async function openSnapshot(
    { manifest, bytes, hash, work: known }: Taken,
    landing: Landing,
  ): Promise<void> {
    const { work, settings, problems } = fromManifest(manifest);
    if (settings.data === 'file' && !bytes) throw new Problem('workspace.damaged');
    // A copy stays readable after the saved work is forgotten or the workspace file is replaced.
    const copy = bytes && new Blob([await bytes.arrayBuffer()]);
    const file = manifest.file &&
      copy && { id: randomId(), name: manifest.file.name, bytes: copy, hash };
    const workId = known?.id ?? work.id;
    const inputs = { settings, file: file ?? getState().file, workId, fromLink: false, landing };
    setState((state) => withWork(state, { ...work, ...known, inputs }));
    commit(inputs);
    for (const problem of problems) raise(problem);
  }

  async function openJson(file: File): Promise<void> {
    if (await looksLikeModel(file)) setState({ exportDialog: 'assign', modelFile: file });
    else openFile({ name: file.name, bytes: file });
  }

  return {
    start(settings, landing, from) {
      const work = from && newWork(from);
      if (work) setState((state) => withWork(state, work));
      commit({ settings, file: null, workId: work?.id ?? null, fromLink: false, landing });
      setState({ past: [], future: [] });
    },
    chooseSource(data) {
      const state = getState();
      const left = Object.values(state.works).findLast(
        ({ inputs }) => inputs?.settings.data === 'file' && inputs.file?.id === state.file?.id,
      );
      commit(
        data === 'file' && left ? { ...left.inputs!, landing: 'play' } : withSource(state, data),
      );
    },
    openFile,
    openFiles(files) {
      if (files.length > 1) return raise(message('error.oneFile', { count: files.length }));
      const [file] = Array.from(files);
      if (!file) return;
      const name = file.name.toLowerCase();
      if (name.endsWith(WORKSPACE_EXTENSION)) {
        void whileBusy(fromWorkspaceFile(file).then((snapshot) => openSnapshot(snapshot, 'end')));
      } else if (name.endsWith('.json')) {
        void whileBusy(openJson(file));
      } else {
        openFile({ name: file.name, bytes: file });
      }
    },
    resume: (id, landing = 'end') =>
      whileBusy(saving.take(id).then((snapshot) => openSnapshot(snapshot, landing))),
    holdBack: (heldBack) => setState({ heldBack }),
  };
}
