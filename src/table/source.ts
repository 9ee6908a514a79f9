import type { Notation } from './notation';
import type { ColumnType, Table } from './table';

/** A file as it was opened. It is what gets stored, and what exports read the cells from. */
export interface SourceFile {
  name: string;
  bytes: Blob;
}

/** The user's overrides. Whatever is absent is worked out from the file. */
export interface ReadOptions {
  /** A WHATWG label; `utf-8` when absent. */
  encoding?: string;
  /** One character; a space stands for runs of blanks. */
  separator?: string;
  decimal?: '.' | ',';
  /** The header's row among the file's rows, from 1; 0 for no header. */
  headerRow?: number;
  /** How many rows, from that one on, are joined into the names. */
  headerRows?: number;
  /** Rows of the file, from 1, that are data although the reader would skip them. */
  keptRows?: number[];
  sheet?: string;
  /** Cell texts that mean "missing", besides the usual ones. */
  missingMarkers?: string[];
  /** The same, for one column each. */
  columnMarkers?: [column: string, marker: string][];
  /** Reads these columns as numbers written as in another file, unless their cells say otherwise. */
  notations?: [column: string, notation: Notation][];
  /** Guesses as release 0.1 did where that decides the rows and values, for work that it saved. */
  firstRelease?: boolean;
  types?: [column: string, type: ColumnType][];
}

/** A row of the file that the reader leaves out, unless it is among `keptRows`. */
export interface SkippedRow {
  /** From 1. */
  row: number;
  reason: 'titleRows' | 'unitsRow' | 'commentRows' | 'repeatedHeaders' | 'footerRows';
  text: string;
}

/** What the reader understood, for the import panel. */
export interface Reading {
  /** Every kind of workbook is `xlsx`. */
  format: 'text' | 'xlsx' | 'parquet' | 'json' | 'arff' | 'picture';
  /** The options in effect, given or worked out. Reading again with them gives the same table. */
  options: ReadOptions;
  sheets: string[];
  hiddenSheets: string[];
  skipped: SkippedRow[];
  /** The file's first rows as written, title rows included. */
  preview: string[][];
  /** The text holds bytes that are not valid in its encoding. */
  undecodable: boolean;
  /** If so, the likeliest other encodings, each with a line of the file as it would read. */
  encodings: { encoding: string; text: string }[];
  /** Columns such as `1,234`, whose decimal mark nothing in the file decides. */
  ambiguousColumns: string[];
}

export interface ReadResult {
  table: Table;
  reading: Reading;
}
