import { addressOf } from '../workspace/address';
import { useAppearance } from '../workspace/appearance';
import { isWaitingForFile } from '../workspace/inputs';
import { type Link, readLink, writeLink } from '../workspace/link';
import { arrangeAs, paintAs } from '../workspace/restaging';
import type { Visit } from '../workspace/visit';
import { FILE_DEFAULTS } from '../workspace/settings';
import { findWork } from '../workspace/storage/database';
import { workToSave } from '../workspace/storage/saving';
import { workOnScreen } from '../workspace/works';
import type { Workspace } from '../workspace/workspace';

// The address bar: read once at the start, then kept equal to what is on screen.

/** What a reload has and a shared link lacks. It describes the user's own work, even in a lesson. */
interface HistoryEntry {
  /** The settings as the user gave them, so that what was automatic stays so. */
  link: string;
  /** Its entry in saved work. */
  workId: string | null;
  pinned?: string;
  colorBy?: string;
}

// A page that is reloaded while it opens its work gets to say so; one that crashes does not.
const LEFT_CLEANLY = 'clusterlens left cleanly';

/** Opens what this tab had before a reload, or else what the link asks for. */
export async function openAddress(workspace: Workspace, link: Link): Promise<void> {
  const entry = history.state as HistoryEntry | null;
  // In a link to a lesson, the step and the picture are the lesson's.
  const inLesson = link.lesson !== null && !link.embed;
  const landing = (inLesson ? null : link.step) ?? 'play';
  const staging = inLesson ? { screen: link.staging.screen } : link.staging;
  arrangeAs(workspace, staging);
  const saved = entry?.workId ? await findWork(entry.workId).catch(() => undefined) : undefined;
  if (saved) {
    const leftCleanly = sessionStorage.getItem(LEFT_CLEANLY) === saved.id;
    sessionStorage.removeItem(LEFT_CLEANLY);
    if (saved.opening && !leftCleanly) {
      workspace.start(FILE_DEFAULTS, landing);
      workspace.holdBack(saved.id);
    } else {
      await workspace.resume(saved.id, landing);
    }
  } else if (entry) {
    const pinned = entry.pinned ? readLink(entry.pinned).settings : null;
    workspace.start(readLink(entry.link).settings, landing, {
      pinned,
      colorBy: entry.colorBy ?? null,
    });
  } else {
    workspace.start(link.settings, landing);
  }
  void paintAs(workspace, staging);
  for (const problem of link.problems) workspace.raise(problem);
}

function entryFor({ getState }: Workspace): HistoryEntry {
  const state = getState();
  const work = workOnScreen(state);
  return {
    link: writeLink((state.shown ?? state).settings),
    workId: workToSave(state)?.savedAs ?? null,
    pinned: work?.pinned ? writeLink(work.pinned) : undefined,
    colorBy: work?.colorBy ?? undefined,
  };
}

// Browsers refuse more than about 100 changes of address in 10 seconds; a slider makes more.
const BURST = 30;
const REFILL_MS = 400;
/** The camera moves in every frame of a drag, so it is written once it has come to rest. */
const CAMERA_REST_MS = 250;

export function followInAddress(visit: Visit): void {
  let allowance = BURST;

  function write(): void {
    const state = visit.own.getState();
    const before = history.state as HistoryEntry | null;
    if (visit.getState().arrival) return;
    const inLesson = visit.getState().lesson !== null;
    const lessonChanged = inLesson !== new URLSearchParams(location.search).has('lesson');
    // A link that is waiting for a file stays as it was given.
    const hasNews =
      state.table &&
      !isWaitingForFile(state) &&
      (!state.busy || (workToSave(state)?.savedAs ?? null) !== (before?.workId ?? null));
    if (allowance === 0 || !(hasNews || inLesson || lessonChanged)) return;
    const entry = state.table ? entryFor(visit.own) : (before ?? entryFor(visit.own));
    const address = addressOf(visit);
    if (address === location.href && JSON.stringify(entry) === JSON.stringify(before)) return;
    history.replaceState(entry, '', address);
    allowance--;
    setTimeout(
      () => {
        allowance++;
        write();
      },
      (BURST - allowance) * REFILL_MS,
    );
  }

  let resting: ReturnType<typeof setTimeout> | undefined;
  function follow({ subscribe, camera }: Workspace): void {
    subscribe(write);
    camera.subscribe(() => {
      clearTimeout(resting);
      resting = setTimeout(write, CAMERA_REST_MS);
    });
  }

  follow(visit.own);
  if (visit.getState().lesson) follow(visit.getState().workspace);
  visit.subscribe(({ workspace }, before) => {
    if (workspace !== before.workspace && workspace !== visit.own) follow(workspace);
    write();
  });
  useAppearance.subscribe(write);
  write();
  addEventListener('pagehide', () => {
    const id = (history.state as HistoryEntry | null)?.workId;
    if (id && visit.own.getState().busy) sessionStorage.setItem(LEFT_CLEANLY, id);
  });
  // Following a link that differs only after `#` does not load the page by itself.
  addEventListener('hashchange', () => location.reload());
}
