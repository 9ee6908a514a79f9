import type { Message } from '../../messages/message';
import { MAX_K } from '../../methods/settings';
import type { Inputs } from '../inputs';
import { readLink, writeLink } from '../link';
import { resolvedSettings } from '../resolved-link';
import { isGenerator, type Settings, takesK } from '../settings';
import type { Work, WorkspaceState } from '../state';
import { newWork, workOnScreen } from '../works';
import { FORMAT, type Manifest, toWorkspaceFile } from './format';

/** The user's file, if that is what the inputs are about. */
export const fileOf = ({ settings, file }: Inputs): Inputs['file'] =>
  settings.data === 'file' ? file : null;

export function toManifest(work: Work, inputs: Inputs): Manifest {
  const file = fileOf(inputs);
  return {
    format: FORMAT,
    link: writeLink({ ...inputs.settings, followsVerdict: false }),
    followsVerdict: inputs.settings.followsVerdict || undefined,
    file: file && { name: file.name, size: file.bytes.size },
    names: work.names,
    identities: work.identities.slice(0, MAX_K),
    pinned: work.pinned ? writeLink(work.pinned) : undefined,
    colorBy: work.colorBy ?? undefined,
  };
}

/** The work on screen, with every automatic choice spelled out so that it gives the same clusters. */
export function workspaceFileOf(state: WorkspaceState): Blob | null {
  const { shown, table } = state;
  const work = workOnScreen(state);
  if (!work || !shown || !table) return null;
  const settings = { ...shown.settings, ...resolvedSettings(state) };
  return toWorkspaceFile({
    manifest: toManifest(work, { ...shown, settings }),
    bytes: fileOf(shown)?.bytes ?? null,
  });
}

/** Format 1 left automatic choices open. They are made differently now, so its own are filled in. */
function withChoicesOfFormat1(settings: Settings, { identities }: Manifest): Settings {
  const k = settings.k ?? ((takesK(settings) && identities.length) || null);
  if (isGenerator(settings.data)) return { ...settings, k };
  const isOpen = [settings.column, settings.label, settings.missing].includes(null);
  const scale = settings.scale ?? 'standard';
  const reader = settings.data === 'file' ? '0.1' : null;
  return { ...settings, k, scale, reader, defaults: isOpen ? '0.1' : null };
}

export function fromManifest(manifest: Manifest): {
  work: Work;
  settings: Settings;
  problems: Message[];
} {
  const { names, identities, pinned, colorBy = null, followsVerdict = false } = manifest;
  const { settings, problems } = readLink(manifest.link);
  return {
    work: newWork({
      names,
      identities,
      colorBy,
      pinned: pinned ? readLink(pinned).settings : null,
    }),
    settings:
      manifest.format === 1
        ? withChoicesOfFormat1(settings, manifest)
        : { ...settings, followsVerdict },
    problems,
  };
}
