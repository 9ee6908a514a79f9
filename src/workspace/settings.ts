import type { SweepSettings } from '../choose/sweep-result';
import { DEFAULT_FIT, type FitSettings } from '../methods/settings';
import {
  GENERATORS,
  type GeneratorName,
  type GeneratorSettings,
  SAMPLES,
} from '../datasets/catalog';
import type { MissingRule, Scaling } from '../prepare/prepared';
import type { ColumnType } from '../table/table';

export const SOURCES = [...GENERATORS, ...SAMPLES, 'file'] as const;
export type Source = (typeof SOURCES)[number];

export const VIEWS = ['2d', '3d'] as const;
export type View = (typeof VIEWS)[number];

/**
 * Everything that the user can set, named as in links. Null means "work it out from the data".
 * `start` is in the data's units.
 */
export interface Settings extends GeneratorSettings, Omit<FitSettings, 'k'>, SweepSettings {
  data: Source;

  encoding: string;
  separator: string | null;
  decimal: '.' | ',' | null;
  header: number | null;
  sheet: string | null;
  /** Extra missing markers. */
  na: string[];
  type: [column: string, type: ColumnType][];

  column: string[] | null;
  /** The empty string means none. */
  label: string | null;
  scale: Scaling | null;
  missing: MissingRule | null;
  log: string[];
  omit: number[];

  k: number | null;
  sweep: boolean;

  view: View | null;
  /** The columns to plot when there are more features than axes; null for PCA. */
  axis: string[] | null;
}

export const READING_DEFAULTS = {
  encoding: 'utf-8',
  separator: null,
  decimal: null,
  header: null,
  sheet: null,
  na: [],
  type: [],
} satisfies Partial<Settings>;

/** Settings that name a table's columns or rows, and so mean nothing once those change. */
export const COLUMN_DEFAULTS = {
  column: null,
  label: null,
  log: [],
  omit: [],
  axis: null,
} satisfies Partial<Settings>;

/** Lengths in the scaled space, which mean nothing once that space changes. */
export const LENGTH_DEFAULTS = {
  eps: null,
  bandwidth: null,
  t1: null,
  t2: null,
} satisfies Partial<Settings>;

/** What goes back to its default when other data is chosen. */
export const TABLE_DEFAULTS = {
  ...READING_DEFAULTS,
  ...COLUMN_DEFAULTS,
  ...LENGTH_DEFAULTS,
  scale: null,
  missing: null,
  k: null,
  minPts: null,
  view: null,
} satisfies Partial<Settings>;

export const DEFAULTS: Settings = {
  ...DEFAULT_FIT,
  ...TABLE_DEFAULTS,
  data: 'blobs',
  n: 600,
  d: 2,
  centers: 5,
  std: 1,
  dataSeed: 7,
  points: [],
  sweep: true,
  kMax: 20,
  refs: 20,
  reference: 'pca',
  dispersion: 'squared',
};

/** Plain Lloyd from the first k rows, unscaled. */
export const TEXTBOOK = {
  algo: 'kmeans',
  metric: 'euclidean',
  init: 'first',
  restarts: 1,
  refine: false,
  tol: 0,
  scale: 'none',
} satisfies Partial<Settings>;

export function isGenerator(source: Source): source is GeneratorName {
  return (GENERATORS as readonly string[]).includes(source);
}

export const startsByHand = ({ algo, init }: Settings): boolean =>
  algo === 'kmeans' && init === 'manual';

export const usesCanopies = ({ algo, init }: Settings): boolean =>
  algo === 'canopy' || (algo === 'kmeans' && init === 'canopy');

/** Whether the number of clusters is the k setting, and not something that the method finds. */
export function takesK(settings: Settings): boolean {
  if (settings.algo === 'bisecting') return true;
  return settings.algo === 'kmeans' && !startsByHand(settings) && !usesCanopies(settings);
}

export const startForAnyK = ({ init }: Settings): Settings['init'] =>
  init === 'manual' || init === 'canopy' ? DEFAULTS.init : init;

export function pick<Key extends keyof Settings>(
  settings: Settings,
  keys: readonly Key[],
): Pick<Settings, Key> {
  return Object.fromEntries(keys.map((key) => [key, settings[key]])) as Pick<Settings, Key>;
}
