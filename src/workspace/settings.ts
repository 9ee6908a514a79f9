import type { SweepSettings } from '../choose/sweep-result';
import {
  DEFAULT_FIT,
  type FitSettings,
  openEstimates,
  paramsAfterSwitch,
  paramsInForce,
  roleOfK,
} from '../methods/settings';
import {
  GENERATORS,
  type GeneratorName,
  type GeneratorSettings,
  SAMPLES,
} from '../datasets/catalog';
import type { Fill, MissingRule, Order, Scaling } from '../prepare/prepared';
import type { Layout, Reduce } from '../embeddings/settings';
import { READING_DEFAULTS, type ReadingSettings } from './reading';

export const SOURCES = [...GENERATORS, ...SAMPLES, 'file'] as const;
export type Source = (typeof SOURCES)[number];

export const VIEWS = ['2d', '3d'] as const;
export type View = (typeof VIEWS)[number];

/**
 * Everything that the user can set, named as in links. Null means "work it out from the data".
 * `start` is in the data's units.
 */
export interface Settings
  extends GeneratorSettings, ReadingSettings, Omit<FitSettings, 'k'>, SweepSettings {
  data: Source;

  /** The table becomes one row per value of this column. */
  group: string | null;
  column: string[] | null;
  /** The empty string means none. */
  label: string | null;
  scale: Scaling | null;
  missing: MissingRule | null;
  fill: Fill | null;
  log: string[];
  rare: string[];
  order: Order[];
  omit: number[];
  /** The version whose defaults choose the columns and the missing rule, if not this one. */
  defaults: '0.1' | null;

  reduce: Reduce;
  /** For `reduce=pca`. */
  components: number | null;

  /** `algo=auto` in links. `algo` and its params are then the verdict's, once there is one. */
  followsVerdict: boolean;
  k: number | null;
  sweep: boolean;

  view: View | null;
  layout: Layout | null;
  /** The columns to plot when there are more features than axes. */
  axis: string[] | null;
}

/** Settings that name a table's columns or rows, and so mean nothing once those change. */
export const COLUMN_DEFAULTS = {
  column: null,
  label: null,
  log: [],
  rare: [],
  order: [],
  omit: [],
  defaults: null,
  axis: null,
} satisfies Partial<Settings>;

/** Lengths in the scaled space, which mean nothing once that space changes. */
export const LENGTH_DEFAULTS = openEstimates(({ isLength }) => isLength);

/** What goes back to its default when other data is chosen. */
export const TABLE_DEFAULTS = {
  ...READING_DEFAULTS,
  ...COLUMN_DEFAULTS,
  ...openEstimates(),
  scale: null,
  group: null,
  missing: null,
  fill: null,
  k: null,
  view: null,
  layout: null,
  reduce: 'none',
  components: null,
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
  followsVerdict: false,
  sweep: true,
  kMax: 20,
  refs: 20,
  reference: 'pca',
  dispersion: 'squared',
};

/** A file of which nothing has been said yet. */
export const FILE_DEFAULTS: Settings = { ...DEFAULTS, data: 'file', followsVerdict: true };

/** Fills in what is not given, with the defaults of the method that is. */
export function withDefaults(given: Partial<Settings>): Settings {
  return {
    ...DEFAULTS,
    ...paramsAfterSwitch(DEFAULTS.algo, given.algo ?? DEFAULTS.algo),
    ...given,
  };
}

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

export const isSample = (source: Source): boolean => source !== 'file' && !isGenerator(source);

export const startsByHand = (settings: Settings): boolean =>
  paramsInForce(settings).includes('start');

/** Whether setting k sets the number of clusters. */
export const takesK = (settings: Settings): boolean => roleOfK(settings) !== 'found';

export function pick<Whole, Key extends keyof Whole>(
  settings: Whole,
  keys: readonly Key[],
): Pick<Whole, Key> {
  return Object.fromEntries(keys.map((key) => [key, settings[key]])) as Pick<Whole, Key>;
}
