import type { StoreApi } from 'zustand/vanilla';
import type { Sweep } from '../choose/sweep-result';
import type { Typed } from '../embeddings/new-point';
import type { Message } from '../messages/message';
import type { FitSettings } from '../methods/settings';
import type { ColumnColors } from '../profiles/column-colors';
import type { Identity, NamedCluster } from '../profiles/identity';
import type { RowOrder } from '../profiles/rows/listing';
import type { SourceFile } from '../table/source';
import type { DataInfo, TableInfo } from '../workers/jobs/data';
import type { ProjectionInfo, ReductionInfo } from '../workers/jobs/embed';
import type { RunInfo } from '../workers/jobs/fit';
import type { ProjectedFrame } from '../workers/project-frame';
import type { Inputs } from './inputs';
import type { Position } from './scene';
import { DEFAULTS, type Settings } from './settings';

/** What the user has added to one table, or to one of the built-in data sets. */
export interface Work {
  id: string;
  /** The id of its entry in saved work. It changes when another tab takes that entry over. */
  savedAs: string;
  /** The table's content and sheet, or the data set's name. Null until the table has been read. */
  subject: string | null;
  /** What it was last clustered with, or opened with. */
  inputs: Inputs | null;
  /** Every name given. One whose cluster is not in the result waits for its return. */
  names: NamedCluster[];
  /** The clusters last shown. The next result takes its colours from them. */
  identities: Identity[];
  /** The settings of the run that is pinned for comparison. */
  pinned: Settings | null;
  /** The column that colours the plot in place of the clusters. */
  colorBy: string | null;
  /** The user deleted it from saved work, so it is not saved again unless they ask. */
  forgotten: boolean;
}

/** `key` says what it was computed from. */
export type Keyed<Value> = Value & { key: string };

export type Phase = 'reading' | 'preparing' | 'clustering' | 'choosing' | 'unfolding';

/** The rows that are clustered. Where they are reduced, `scaled` has the rows that they came from. */
export type Data = Keyed<DataInfo> & { reduction?: ReductionInfo; scaled?: Keyed<DataInfo> };

export type Result = Keyed<RunInfo & { settings: FitSettings }>;

/** A finished run, with what it was made from. */
export interface RunRecord {
  result: Result;
  data: Data;
  settings: Settings;
}

/** What is on screen. Its parts always belong together; while `busy`, they may be out of date. */
export interface Analysis {
  /** What `table`, `data` and `projection` were made from. */
  shown: Inputs | null;
  table: Keyed<TableInfo> | null;
  data: Data | null;
  projection: Keyed<ProjectionInfo> | null;
  columnColors: Keyed<{ colors: ColumnColors }> | null;
  result: Result | null;
  /** For each cluster of the result, its index among the work's names, or -1. */
  nameIndexes: number[];
  /** Shown in place of `result` until a large fit has finished. */
  preview: { frame: ProjectedFrame; identities: Identity[] } | null;
  sweep: Keyed<Sweep & { finished: boolean }> | null;
  pinnedRun: RunRecord | null;
}

export interface Alert {
  text: Message;
  /** A file that could not be opened, and that other import options might open. */
  file?: SourceFile;
}

export interface Selection {
  /** One per row used: 1 where it is selected. */
  mask: Uint8Array;
  count: number;
  /** Differs for each selection. */
  version: number;
}

export type Tool = 'pan' | 'zoom' | 'lasso' | 'brush';

export const DETAILS_TABS = [
  'clusters',
  'profiles',
  'scatter',
  'rows',
  'predict',
  'quality',
  'splits',
  'labels',
  'compare',
  'steps',
] as const;
export type DetailsTab = (typeof DETAILS_TABS)[number];

export const SCREENS = ['watch', 'explore', 'present'] as const;
export type Screen = (typeof SCREENS)[number];

/** What is open on screen. None of it affects a result. */
export interface Arrangement {
  /** Null leaves it to the data. */
  screen: Screen | null;
  tool: Tool;
  /** Null while the details are folded away. */
  tab: DetailsTab | null;
  /** The pseudocode is showing beside the plot. */
  explaining: boolean;
  rowOrder: RowOrder;
  rowSearch: string;
  /** The file that the import dialog is open on. */
  importing: SourceFile | null;
  exportDialog: 'sql' | 'assign' | null;
  /** A saved model, which assigns rows in place of the current result. */
  modelFile: File | null;
  /** The export under way. A null share is unknown. */
  exporting: { title: string; share: number | null; cancel: () => void } | null;
  /** A picture is being taken of the clusters, without the selection or a column's colours. */
  clustersOnly: boolean;
}

export interface WorkspaceState extends Inputs, Analysis, Arrangement {
  /** By id, least recently shown first. */
  works: Record<string, Work>;
  past: Inputs[];
  future: Inputs[];

  /** Work is pending for the current settings, the sweep included. */
  busy: boolean;
  /** What the plot is waiting for. A null share is unknown. */
  activity: { phase: Phase; share: number | null } | null;
  /** The last change failed, and the inputs have gone back. */
  refused: boolean;
  alerts: Alert[];
  /** Why the work on screen is not being saved, if the browser is the cause. */
  storageTrouble: 'full' | 'blocked' | null;
  /** The id of saved work that was not reopened, because its last opening never finished. */
  heldBack: string | null;

  step: number;
  playing: boolean;
  speed: number;

  selection: Selection | null;
  /** While the table of rows lists only selected rows, the version that it lists. */
  listedSelection: number | null;
  /** What is being predicted is this row or `newPoint`, never both. */
  focusRow: number | null;
  newPoint: Typed | null;
  /** Where `newPoint` lies on the plot. */
  probe: Position | null;
}

export type Store = StoreApi<WorkspaceState>;

export const NO_ANALYSIS: Analysis = {
  shown: null,
  table: null,
  data: null,
  projection: null,
  columnColors: null,
  result: null,
  nameIndexes: [],
  preview: null,
  sweep: null,
  pinnedRun: null,
};

export const TABLE_ORDER: RowOrder = { by: 'row', descending: false };

/** What refers to the rows used, and so goes when they change. */
export const NO_PICKED_ROWS = {
  selection: null,
  listedSelection: null,
  focusRow: null,
  probe: null,
} satisfies Partial<WorkspaceState>;

/** What refers to a table's columns, and so goes when the table changes. */
export const NO_TABLE_VIEW = {
  newPoint: null,
  rowOrder: TABLE_ORDER,
  rowSearch: '',
} satisfies Partial<WorkspaceState>;

export const INITIAL_STATE: WorkspaceState = {
  ...NO_ANALYSIS,
  ...NO_PICKED_ROWS,
  ...NO_TABLE_VIEW,
  settings: DEFAULTS,
  file: null,
  workId: null,
  fromLink: false,
  landing: 'play',
  works: {},
  past: [],
  future: [],
  busy: true,
  activity: null,
  refused: false,
  alerts: [],
  storageTrouble: null,
  heldBack: null,
  step: 0,
  playing: false,
  speed: 1,
  screen: null,
  tool: 'pan',
  tab: null,
  explaining: false,
  importing: null,
  exportDialog: null,
  modelFile: null,
  exporting: null,
  clustersOnly: false,
};

/** Resolves with the first state, the present one included, for which `holds` is true. */
export function when(
  store: Pick<Store, 'getState' | 'subscribe'>,
  holds: (state: WorkspaceState) => boolean,
): Promise<WorkspaceState> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!holds(store.getState())) return;
      unsubscribe();
      resolve(store.getState());
    };
    const unsubscribe = store.subscribe(check);
    check();
  });
}
