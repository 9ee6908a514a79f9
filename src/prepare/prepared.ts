import type { Matrix } from '../core/matrix';
import type { Message } from '../messages/message';
import type { ColumnType, Table } from '../table/table';

export const SCALINGS = [
  'auto',
  'standard',
  'common',
  'minmax',
  'robust',
  'rows',
  'sphere',
  'none',
] as const;
export type Scaling = (typeof SCALINGS)[number];

export const MISSING_RULES = ['few', 'drop', 'median'] as const;
export type MissingRule = (typeof MISSING_RULES)[number];

/** What a missing cell of a series takes. */
export const FILLS = ['neighbours', 'median'] as const;
export type Fill = (typeof FILLS)[number];

/** Category columns and their values from low to high. With no values, they have no order. */
export interface Order {
  columns: string[];
  levels: string[];
}

/** As a list of columns, this names none. An empty list leaves the choice to `scale=auto`. */
export const NO_COLUMNS = [''];

/** Named as in links. Null, or a setting left out, means "work it out from the table". */
export interface FeatureSettings {
  columns: string[] | null;
  /** The empty string means no label column. */
  label: string | null;
  scale: Scaling;
  missing: MissingRule | null;
  fill?: Fill | null;
  /** Columns to log-transform. */
  log: string[];
  /** Columns that are nearly always one value, and whose other values must not weigh too much. */
  rare?: string[];
  order?: Order[];
  /** The types that the user chose. */
  type?: [column: string, type: ColumnType][];
  /** Table rows to leave out, from 1. */
  omit: number[];
  /** Work stored by this version keeps the columns and the missing rule that it had by default. */
  defaults?: '0.1' | null;
}

/** The settings with every choice worked out. They give the same matrix again. */
export interface Resolved extends Required<Omit<FeatureSettings, 'defaults'>> {
  columns: string[];
  label: string;
  scale: Exclude<Scaling, 'auto'>;
  missing: MissingRule;
}

interface Scaled {
  column: string;
  offset: number;
  spread: number;
  /** Before `offset` and `spread`, each row is standardised over the features that have this. */
  byRow?: true;
}

/** scaled = (transform(cell ?? fill) - offset) / spread */
export interface NumberFeature extends Scaled {
  type: 'number';
  /** The transform is sign(x) * ln(1 + |x|), which is defined everywhere. */
  log: boolean;
  /** In the data's units. Null when rows with a missing value are left out. */
  fill: number | null;
  /** Its place in a series, from 0. A missing cell is interpolated from the other steps first. */
  step?: number;
}

/** scaled = (the cell's place in `levels`, from 1, - offset) / spread */
export interface OrderedFeature extends Scaled {
  type: 'ordered';
  /** From low to high. Any other cell counts as missing. */
  levels: string[];
  fill: string | null;
}

/** scaled = cell === level ? weight : 0 */
export interface LevelFeature {
  type: 'level';
  column: string;
  level: string;
  weight: number;
  /** The level that a missing cell takes. Null when such rows are left out. */
  fill: string | null;
}

/** The columns that give each row's place on Earth, in degrees. */
export interface Places {
  latitude: string;
  longitude: string;
}

/** One of a place's three coordinates, in kilometres from the Earth's centre. */
export interface SphereFeature extends Places {
  type: 'sphere';
  /** The two columns in the table's order, then the first again. */
  column: string;
  axis: 0 | 1 | 2;
  fill: null;
}

/** One dimension of the matrix. */
export type Feature = NumberFeature | OrderedFeature | LevelFeature | SphereFeature;

export interface ColumnRole {
  role: 'feature' | 'label' | 'ignored';
  /** Why it is not a feature by default. */
  reason?: Message;
}

export interface KnownLabels {
  column: string;
  levels: string[];
  /** One per matrix row; -1 where the label is missing. */
  codes: Int32Array;
}

/** A button, and the settings that it changes, named as in links. */
export interface Remedy {
  label: Message;
  change: Partial<
    Pick<Resolved, 'missing' | 'fill' | 'log' | 'rare' | 'order' | 'type' | 'omit'> & {
      column: string[];
      scale: Scaling;
      group: string | null;
    }
  >;
}

/** One line about what was done to the table, or could be. */
export interface Decision extends Message {
  remedies: Remedy[];
}

export interface Prepared {
  /** The table that was given, with its codes for a kind as categories. */
  table: Table;
  matrix: Matrix;
  /** In the table's column order, whatever order the settings name them in. */
  features: Feature[];
  /** One per feature: it takes only a few values, as indicators and ratings do. */
  discrete: boolean[];
  /** A row that lacks more of the feature columns than this is left out. Null for no such limit. */
  mostMissing: number | null;
  /** The table row behind each matrix row, ascending. */
  tableRows: Int32Array;
  /** One per table column. */
  roles: ColumnRole[];
  known: KnownLabels | null;
  /** The name or ID column that titles a row. */
  titleColumn: string | null;
  /** Whether or not they are features. */
  places: Places | null;
  /** The feature columns that hold one quantity at successive times, earliest first. */
  series: string[] | null;
  resolved: Resolved;
  notices: Decision[];
}
