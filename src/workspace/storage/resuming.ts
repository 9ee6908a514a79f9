import { Problem } from '../../core/problem';
import { randomId } from '../../core/random-id';
import { raiseError } from '../alerts';
import { type Landing, useInputs } from '../inputs';
import { readLink } from '../link';
import { DEFAULTS } from '../settings';
import { claim } from './claims';
import { findWork, takeWork } from './database';
import { fromWorkspaceFile } from './format';
import { bringBack } from './snapshot';
import { useKeeping } from './tab';

// A page that is reloaded while it opens its work gets to say so; one that crashes does not.
const LEFT_CLEANLY = 'clusterlens left cleanly';

/** Work that another tab has open continues here as a copy. */
export async function resume(id: string, landing: Landing = 'end'): Promise<void> {
  const ours = await claim(id);
  const workspace = await takeWork(id, ours);
  addEventListener('pagehide', () => sessionStorage.setItem(LEFT_CLEANLY, id));
  await bringBack(workspace, ours ? id : randomId(), landing);
  useKeeping.setState({ heldBack: null });
}

/** After a reload. With nothing saved, or no storage, the tab goes on from its link. */
export async function resumeThisTab(id: string): Promise<void> {
  const saved = await findWork(id).catch(() => undefined);
  if (!saved) return;
  const leftCleanly = sessionStorage.getItem(LEFT_CLEANLY) === id;
  sessionStorage.removeItem(LEFT_CLEANLY);
  if (saved.opening && !leftCleanly) {
    useKeeping.setState({ heldBack: id });
    useInputs.setState({ settings: { ...DEFAULTS, data: 'file' } });
  } else {
    await resume(id, useInputs.getState().landing).catch(raiseError);
  }
}

export async function openWorkspaceFile(file: Blob): Promise<void> {
  const workspace = await fromWorkspaceFile(file);
  if (readLink(workspace.manifest.link).settings.data === 'file' && !workspace.bytes)
    throw new Problem('workspace.damaged');
  await bringBack(workspace, randomId(), 'end');
}
