import { randomId } from '../core/random-id';
import type { TableInfo } from '../workers/jobs/data';
import { changedKeys, type Inputs } from './inputs';
import { READING_KEYS } from './reading';
import { DEFAULTS, pick, type Settings } from './settings';
import type { Store, Work, WorkspaceState } from './state';

export function newWork(from: Partial<Work> = {}): Work {
  const id = randomId();
  return {
    id,
    savedAs: id,
    subject: null,
    inputs: null,
    names: [],
    identities: [],
    pinned: null,
    colorBy: null,
    forgotten: false,
    ...from,
  };
}

export function workOnScreen({ works, shown }: WorkspaceState): Work | undefined {
  return works[shown?.workId ?? ''];
}

/** The state's works with this one changed or added. */
export function withWork({ works }: WorkspaceState, work: Work): Pick<WorkspaceState, 'works'> {
  const { [work.id]: _before, ...others } = works;
  return { works: { ...others, [work.id]: work } };
}

export function updateWork({ setState }: Store, id: string, patch: Partial<Work>): void {
  setState(({ works }) => ({ works: { ...works, [id]: { ...works[id], ...patch } } }));
}

/** A file is known by its content and sheet, whatever it is called. Grouped, it is another table. */
export function subjectOf({ settings, file }: Inputs, { source }: TableInfo): string {
  if (settings.data !== 'file') return settings.data;
  const sheet = source?.reading.options.sheet ?? null;
  return JSON.stringify([file?.hash, sheet, ...(settings.group ? [settings.group] : [])]);
}

/** Work on a table, and the settings that it was left with. */
export interface EarlierWork {
  work: Work;
  settings: Settings;
}

/** The work of this visit that a table continues. Opening a file again brings back nothing forgotten. */
export function earlierInThisVisit(
  { works }: WorkspaceState,
  subject: string,
  { file }: Inputs,
): EarlierWork | null {
  const work = Object.values(works).findLast(
    (each) =>
      each.subject === subject &&
      each.inputs &&
      (!each.forgotten || each.inputs.file?.id === file?.id),
  );
  return work ? { work, settings: work.inputs!.settings } : null;
}

/** Which work a table that has just been read belongs to, and the settings to go on with. */
export function continueWork(
  { settings, fromLink }: Inputs,
  earlier: EarlierWork | null,
): EarlierWork {
  if (!earlier) return { work: newWork(), settings };
  if (settings.data !== 'file') return { work: earlier.work, settings };
  if (!fromLink) {
    const reading = pick(settings, changedKeys(DEFAULTS, pick(settings, READING_KEYS)));
    return { work: earlier.work, settings: { ...earlier.settings, ...reading } };
  }
  if (changedKeys(earlier.settings, settings).length === 0) return earlier;
  // The link's settings must not be saved over the earlier ones, so only the names come along.
  const { names, identities } = earlier.work;
  return { work: newWork({ names, identities }), settings };
}
