import { MAX_K } from '../../methods/settings';
import { randomId } from '../../core/random-id';
import { raise } from '../alerts';
import { useAnalysis } from '../analysis';
import { type Inputs, type Landing, useInputs } from '../inputs';
import { readLink, writeLink } from '../link';
import { namedClustersOf, restoredIdentities, subjectOf, useNames } from '../names';
import type { Settings } from '../settings';
import { FORMAT, type Workspace } from './format';
import { workIds } from './tab';

/** The work on screen. `pinned` fixes settings that would otherwise be worked out again. */
export function snapshot(inputs: Inputs, pinned: Partial<Settings> = {}): Workspace {
  const { table, identities } = useAnalysis.getState();
  const file = inputs.settings.data === 'file' ? table?.source?.file : undefined;
  return {
    manifest: {
      format: FORMAT,
      link: writeLink({ ...inputs.settings, ...pinned }),
      file: file ? { name: file.name, size: file.bytes.size } : null,
      names: namedClustersOf(inputs),
      identities: identities.slice(0, MAX_K),
    },
    bytes: file?.bytes ?? null,
  };
}

/** Puts a workspace on screen, to be saved from now on as `workId`. */
export async function bringBack(
  { manifest, bytes }: Workspace,
  workId: string,
  landing: Landing,
): Promise<void> {
  const { settings, problems } = readLink(manifest.link);
  // A copy stays readable after the saved work is forgotten or the workspace file is replaced.
  const copy = bytes && new Blob([await bytes.arrayBuffer()]);
  const file =
    manifest.file && copy
      ? { id: randomId(), name: manifest.file.name, bytes: copy }
      : useInputs.getState().file;
  const inputs = { settings, file, landing };
  const subject = subjectOf(inputs);
  workIds.set(subject, workId);
  restoredIdentities.set(subject, manifest.identities);
  // The result on screen was matched to other names, so it must not be reused.
  useAnalysis.setState(({ result }) => ({ result: result && { ...result, key: '', named: [] } }));
  useNames.setState(({ bySubject }) => ({
    bySubject: { ...bySubject, [subject]: manifest.names },
  }));
  useInputs.setState(inputs);
  for (const problem of problems) raise(problem);
}
