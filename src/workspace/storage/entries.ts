import { changedKeys } from '../inputs';
import { readLink } from '../link';
import type { Settings } from '../settings';
import type { SavedWork } from './database';

/** An entry's settings, with its automatic choices spelled out where they were stored. */
export const settingsOfEntry = ({ resolvedLink, manifest }: SavedWork): Settings =>
  readLink(resolvedLink ?? manifest.link).settings;

export const namesOfEntry = ({ manifest }: SavedWork): string[] =>
  manifest.names.map(({ name }) => name).filter(Boolean);

/**
 * The entry that a link to a file was most likely copied from. A link holds no file name, but it
 * does name columns. Of entries that have them, the one with the closest settings wins, and then
 * the newest, so `entries` must be newest first.
 */
export function entryForLink(entries: SavedWork[], link: Settings): SavedWork | undefined {
  const files = entries.filter(({ manifest }) => manifest.file);
  const wanted = link.column;
  if (!wanted) return files.at(0);
  const distance = (entry: SavedWork): number => changedKeys(link, settingsOfEntry(entry)).length;
  const withColumns = files.filter(({ columns }) =>
    wanted.every((name) => columns?.includes(name)),
  );
  // Format 1 did not store its columns.
  const candidates = withColumns.length > 0 ? withColumns : files.filter(({ columns }) => !columns);
  return candidates.toSorted((a, b) => distance(a) - distance(b)).at(0);
}
