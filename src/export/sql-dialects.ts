export const SQL_DIALECTS = ['duckdb', 'postgresql', 'spark', 'bigquery'] as const;
export type SqlDialect = (typeof SQL_DIALECTS)[number];

export interface Dialect {
  /** The product's name. */
  title: string;
  identifier(name: string): string;
  string(text: string): string;
  doubleType: string;
  textType: string;
  /** Whether a cell of any type is written with a digit. */
  hasDigit(cell: string): string;
  /** A whole row as one value, and that value as columns again. */
  pack(row: string): string;
  unpack(value: string): string;
  /** Keeps the planner from copying a step's expressions into each place that uses them. */
  fence: string;
}

const enclosed =
  (quote: string) =>
  (text: string): string =>
    quote + text.replaceAll(quote, quote + quote) + quote;

/** `$` too, since Spark substitutes `${name}` in a query's text. */
const backslashed =
  (quote: string) =>
  (text: string): string => {
    const escaped = text
      .replace(/[\\'`]/g, (mark) => (mark === quote || mark === '\\' ? `\\${mark}` : mark))
      .replace(/[\p{Cc}$]/gu, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
    return quote + escaped + quote;
  };

const standard = {
  identifier: enclosed('"'),
  string: enclosed("'"),
  pack: (row: string): string => row,
  unpack: (value: string): string => `${value}.*`,
  fence: '',
};

export const DIALECTS: Record<SqlDialect, Dialect> = {
  duckdb: {
    ...standard,
    title: 'DuckDB',
    doubleType: 'DOUBLE',
    textType: 'VARCHAR',
    // The first test spares most cells the slow conversion to text.
    hasDigit: (cell) =>
      `isfinite(TRY_CAST(${cell} AS DOUBLE)) OR regexp_matches(CAST(${cell} AS VARCHAR), '[0-9]')`,
  },
  postgresql: {
    ...standard,
    title: 'PostgreSQL',
    doubleType: 'DOUBLE PRECISION',
    textType: 'TEXT',
    hasDigit: (cell) => `CAST(${cell} AS TEXT) ~ '[0-9]'`,
    unpack: (value) => `(${value}).*`,
    fence: ' OFFSET 0',
  },
  spark: {
    ...standard,
    title: 'Spark SQL',
    identifier: enclosed('`'),
    string: backslashed("'"),
    doubleType: 'DOUBLE',
    textType: 'STRING',
    hasDigit: (cell) => `CAST(${cell} AS STRING) RLIKE '[0-9]'`,
    pack: (row) => `struct(${row}.*)`,
  },
  bigquery: {
    ...standard,
    title: 'BigQuery',
    identifier: backslashed('`'),
    string: backslashed("'"),
    doubleType: 'FLOAT64',
    textType: 'STRING',
    hasDigit: (cell) => `REGEXP_CONTAINS(CAST(${cell} AS STRING), '[0-9]')`,
  },
};
