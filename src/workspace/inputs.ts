import { randomId } from '../core/random-id';
import type { Language } from '../messages/translator';
import { paramsAfterSwitch, roleOfK } from '../methods/settings';
import type { SourceFile } from '../table/source';
import { choosesMethod, settingsFor, USUAL_METHOD } from './following';
import { NAMING_DEFAULTS } from './reading';
import {
  COLUMN_DEFAULTS,
  DEFAULTS,
  FILE_DEFAULTS,
  LENGTH_DEFAULTS,
  type Settings,
  type Source,
  TABLE_DEFAULTS,
} from './settings';

export interface OpenedFile extends SourceFile {
  /** Differs for each opening. */
  id: string;
  /** Of its bytes. Known once it has been read. */
  hash?: string;
}

/** Where the timeline goes when the result arrives: playing, the end, the last seed, or a step. */
export type Landing = 'play' | 'end' | 'seeded' | number;

/** What the user has asked for. The pipeline turns it into an analysis, and undo goes back to it. */
export interface Inputs {
  settings: Settings;
  /** Kept while other data is shown, so that the user can come back to it. */
  file: OpenedFile | null;
  /** Null until the table has been read, since its content decides which work it continues. */
  workId: string | null;
  /** A link gave the file's settings, so those of earlier work on it must not replace them. */
  fromLink: boolean;
  landing: Landing;
  /** The language of the samples' names. It is the page's, so a pass is given it and undo ignores it. */
  language?: Language;
}

export function inputsOf({ settings, file, workId, fromLink, landing }: Inputs): Inputs {
  return { settings, file, workId, fromLink, landing };
}

export const isWaitingForFile = ({ settings, file }: Inputs): boolean =>
  settings.data === 'file' && file === null;

export function changedKeys(before: Settings, after: Partial<Settings>): (keyof Settings)[] {
  return (Object.keys(after) as (keyof Settings)[]).filter(
    (key) =>
      after[key] !== before[key] && JSON.stringify(after[key]) !== JSON.stringify(before[key]),
  );
}

/** Changes that are about how a run goes, and so are worth watching. */
const WATCHABLE: (keyof Settings)[] = ['data', 'algo', 'init', 'seed', 'start', 'refine'];
/** Changes that cut the same file up in another way, which may leave its columns as they were. */
export const RECUTTING: (keyof Settings)[] = ['separator', 'header', 'headerRows'];
const RESCALING: (keyof Settings)[] = [
  'scale',
  'column',
  'log',
  'rare',
  'order',
  'metric',
  'reduce',
  'components',
];

const withoutStart = ({ init }: Settings): Partial<Settings> => ({
  start: [],
  init: init === 'manual' ? DEFAULTS.init : init,
});

/** A feature that is declared to be text or dates is a feature no longer. */
function withoutWords({ column }: Settings, types: Settings['type']): Partial<Settings> {
  const isWords = (name: string): boolean =>
    types.some(([typed, type]) => typed === name && (type === 'text' || type === 'date'));
  return { column: column && column.filter((name) => !isWords(name)) };
}

/** The verdict's params belong to its method, and would be a surprise under another. */
function ownMethod({ algo }: Settings, patch: Partial<Settings>): Partial<Settings> {
  const switches = patch.algo !== undefined && patch.algo !== algo;
  return { ...(switches && settingsFor({ algo: patch.algo! })), followsVerdict: false };
}

/** Applies a change, and resets whatever it makes meaningless. */
export function withChange(inputs: Inputs, patch: Partial<Settings>, landing?: Landing): Inputs {
  const { settings } = inputs;
  const changed = changedKeys(settings, patch);
  const touches = (keys: (keyof Settings)[]): boolean => keys.some((key) => changed.includes(key));
  const reread = touches(['d', 'sheet', ...RECUTTING]);
  const reshaped = reread || touches(['group']);
  // Whether a recut leaves the chosen columns is known only once the table has been read.
  const otherColumns = touches(['d', 'sheet', 'group']) || (reread && settings.group !== null);
  return {
    ...inputsOf(inputs),
    ...(touches(['data', 'sheet', 'group']) && { workId: null, fromLink: false }),
    settings: {
      ...settings,
      ...(touches(['type']) && withoutWords(settings, patch.type!)),
      ...(reread && { ...NAMING_DEFAULTS, group: null }),
      ...(reread && { omit: [] }),
      ...(otherColumns && { ...COLUMN_DEFAULTS, view: null }),
      // Rows are numbered in the table, where one that is put back moves the others.
      ...(touches(['keep']) && { omit: [] }),
      ...(touches(['group']) && { scale: null, missing: null }),
      // On the sphere only the place counts, so other columns need another scale.
      ...(touches(['column']) && settings.scale === 'sphere' && { scale: null }),
      ...((reshaped || touches(RESCALING)) && LENGTH_DEFAULTS),
      ...((reshaped || touches(['column'])) && withoutStart(settings)),
      ...(touches(['column']) && { axis: null }),
      ...(patch.algo && paramsAfterSwitch(settings.algo, patch.algo)),
      ...(settings.followsVerdict &&
        choosesMethod(Object.keys(patch)) &&
        ownMethod(settings, patch)),
      ...patch,
    },
    landing: landing ?? (touches(WATCHABLE) ? 'play' : 'end'),
  };
}

/** Drops whatever was set for the table before. A chosen method stays, except that a file gets its own. */
export function withSource({ settings, file }: Inputs, data: Source): Inputs {
  const followsVerdict = data === 'file';
  const method = followsVerdict || settings.followsVerdict ? USUAL_METHOD : withoutStart(settings);
  return {
    settings: { ...settings, ...method, ...TABLE_DEFAULTS, data, followsVerdict },
    file,
    workId: null,
    fromLink: false,
    landing: data === 'drawn' ? 'end' : 'play',
  };
}

/** A link that was waiting for a file keeps its settings; otherwise the file starts afresh. */
export function withFile(inputs: Inputs, source: SourceFile, patch: Partial<Settings>): Inputs {
  const waiting = isWaitingForFile(inputs);
  const { settings, landing } = waiting ? inputs : withSource(inputs, 'file');
  return {
    settings: { ...settings, ...patch },
    file: { name: source.name, bytes: source.bytes, id: randomId() },
    workId: null,
    fromLink: waiting && changedKeys(FILE_DEFAULTS, settings).length > 0,
    landing,
  };
}

const PICTURE_COLORS = 8;

/** Fills in what a picture leaves open: K-means on all three channels, which share one unit. */
export function forPicture(settings: Settings, channels: string[]): Settings {
  // Only a file follows the verdict without having been told to.
  if (settings.followsVerdict && settings.data !== 'file') return settings;
  const chosen = { ...settings, followsVerdict: false };
  return {
    ...chosen,
    k: settings.k ?? (roleOfK(chosen) === 'needed' ? PICTURE_COLORS : null),
    column: settings.column ?? channels,
    scale: settings.scale ?? 'none',
    missing: settings.missing ?? 'drop',
  };
}
