import type { Table } from '../table/table';

/** One column of a table that has a row per ID. */
export interface Total {
  name: string;
  /** The column that it sums up. Null for the count of rows. */
  of: string | null;
  /** Missing cells are skipped. `first` is for a column that never differs within an ID. */
  as: 'count' | 'sum' | 'mean' | 'first' | 'daysSince';
  /** For `daysSince`, the day that is counted to, such as 1998-06-30. */
  until?: string;
  /** A column gives both a sum and a mean. This is the one that is no feature by default. */
  spare?: true;
}

/** How a table becomes one row per value of a column. It is plain data, so a model can store it. */
export interface Groups {
  column: string;
  totals: Total[];
}

export interface GroupedTable extends Table {
  groupedBy: Groups;
  ungrouped: Table;
}

export const isGrouped = (table: Table): table is GroupedTable => 'groupedBy' in table;

export const groupsOf = (table: Table): Groups | null =>
  isGrouped(table) ? table.groupedBy : null;
