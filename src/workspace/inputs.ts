import { create } from 'zustand';
import { randomId } from '../core/random-id';
import type { SourceFile } from '../table/source';
import {
  COLUMN_DEFAULTS,
  DEFAULTS,
  LENGTH_DEFAULTS,
  type Settings,
  type Source,
  startForAnyK,
  TABLE_DEFAULTS,
  takesK,
} from './settings';

export interface OpenedFile extends SourceFile {
  /** Differs for each opening. */
  id: string;
}

/** Where the timeline goes when the result arrives: playing, the end, the last seed, or a step. */
export type Landing = 'play' | 'end' | 'seeded' | number;

/** What the user has asked for. The pipeline turns it into an analysis. */
export interface Inputs {
  settings: Settings;
  /** Kept while other data is shown, so that the user can come back to it. */
  file: OpenedFile | null;
  landing: Landing;
}

export const useInputs = create<Inputs>(() => ({
  settings: DEFAULTS,
  file: null,
  landing: 'play',
}));

export const useSetting = <Key extends keyof Settings>(key: Key): Settings[Key] =>
  useInputs((inputs) => inputs.settings[key]);

/** Changes that are about how a run goes, and so are worth watching. */
const WATCHABLE: (keyof Settings)[] = ['data', 'algo', 'init', 'seed', 'start', 'refine'];
const RESHAPING: (keyof Settings)[] = ['d', 'separator', 'header', 'sheet', 'encoding'];
const RESCALING: (keyof Settings)[] = ['scale', 'column', 'log', 'metric'];

const withoutStart = ({ init }: Settings): Partial<Settings> => ({
  start: [],
  init: init === 'manual' ? DEFAULTS.init : init,
});

/** Applies a change, and resets whatever it makes meaningless. */
export function change(patch: Partial<Settings>, landing?: Landing): void {
  const { settings } = useInputs.getState();
  const touches = (keys: (keyof Settings)[]): boolean =>
    keys.some((key) => key in patch && patch[key] !== settings[key]);
  const reshaped = touches(RESHAPING);
  useInputs.setState({
    settings: {
      ...settings,
      ...(reshaped && { ...COLUMN_DEFAULTS, type: [], view: null }),
      ...((reshaped || touches(RESCALING)) && LENGTH_DEFAULTS),
      ...((reshaped || touches(['column'])) && { axis: null, ...withoutStart(settings) }),
      ...patch,
    },
    landing: landing ?? (touches(WATCHABLE) ? 'play' : 'end'),
  });
}

const forOtherData = (settings: Settings, data: Source): Settings => ({
  ...settings,
  ...TABLE_DEFAULTS,
  ...withoutStart(settings),
  data,
});

/** How each file was set up when the user turned to other data. */
const setAside = new WeakMap<OpenedFile, Settings>();

export function chooseSource(data: Source): void {
  const { settings: before, file } = useInputs.getState();
  if (file && before.data === 'file') setAside.set(file, before);
  const settings = (data === 'file' && file && setAside.get(file)) || forOtherData(before, data);
  useInputs.setState({ settings, landing: data === 'drawn' ? 'end' : 'play' });
}

export const isWaitingForFile = ({ settings, file }: Inputs): boolean =>
  settings.data === 'file' && file === null;

/** A link that was waiting for a file keeps its settings; otherwise the file starts afresh. */
export function openFile(source: SourceFile, patch: Partial<Settings> = {}): void {
  const inputs = useInputs.getState();
  const waiting = isWaitingForFile(inputs);
  useInputs.setState({
    file: { ...source, id: randomId() },
    settings: { ...(waiting ? inputs.settings : forOtherData(inputs.settings, 'file')), ...patch },
    landing: waiting ? inputs.landing : 'play',
  });
}

/** Asks for k clusters, leaving any method or start that decides k for itself. */
export function chooseK(k: number): void {
  const { settings } = useInputs.getState();
  if (takesK(settings)) return change({ k }, 'end');
  change({ k, algo: 'kmeans', init: startForAnyK(settings), start: [] }, 'end');
}
