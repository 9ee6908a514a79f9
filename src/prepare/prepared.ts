import type { Matrix } from '../core/matrix';
import type { Message } from '../messages/message';

export const SCALINGS = ['standard', 'minmax', 'robust', 'none'] as const;
export type Scaling = (typeof SCALINGS)[number];

export const MISSING_RULES = ['drop', 'median'] as const;
export type MissingRule = (typeof MISSING_RULES)[number];

/** Null means "work it out from the table". */
export interface FeatureSettings {
  columns: string[] | null;
  /** The empty string means no label column. */
  label: string | null;
  scale: Scaling;
  missing: MissingRule | null;
  /** Columns to log-transform. */
  log: string[];
  /** Table rows to leave out, from 1. */
  omit: number[];
}

/** scaled = (transform(cell ?? fill) - offset) / spread */
export interface NumberFeature {
  type: 'number';
  column: string;
  /** The transform is sign(x) * ln(1 + |x|), which is defined everywhere. */
  log: boolean;
  /** In the data's units. Null when rows with a missing value are left out. */
  fill: number | null;
  offset: number;
  spread: number;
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

/** One dimension of the matrix. */
export type Feature = NumberFeature | LevelFeature;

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

export interface Prepared {
  matrix: Matrix;
  /** In the table's column order, whatever order the settings name them in. */
  features: Feature[];
  /** The table row behind each matrix row, ascending. */
  tableRows: Int32Array;
  /** One per table column. */
  roles: ColumnRole[];
  known: KnownLabels | null;
  /** The name or ID column that titles a row. */
  titleColumn: string | null;
  /** The settings with every null worked out. */
  resolved: FeatureSettings & { columns: string[]; label: string; missing: MissingRule };
  notices: Message[];
}
