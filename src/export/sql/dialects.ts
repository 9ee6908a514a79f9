export const SQL_DIALECTS = ['duckdb', 'postgresql', 'spark', 'bigquery'] as const;
export type SqlDialect = (typeof SQL_DIALECTS)[number];

export interface Dialect {
  /** The product's name. */
  title: string;
  identifier(name: string): string;
  string(text: string): string;
  /** A table, by its catalogue, schema and name. */
  table(path: string[]): string;
  /** A column of the table that is called `row`. */
  cell(row: string, column: string): string;
  doubleType: string;
  textType: string;
  isText(cell: string): string;
  /** Whether a cell of any type is written with a digit. */
  hasDigit(cell: string): string;
  /** Each `pattern` is an SQL string. `extract` gives its one group, or NULL. */
  matches(text: string, pattern: string): string;
  extract(text: string, pattern: string): string;
  daysBetween(earlier: string, later: string): string;
  /** A whole row as one value, and that value as columns again. */
  pack(row: string): string;
  unpack(value: string): string;
  /** The last SELECT's list, given each column's value and name. */
  named(columns: [value: string, name: string][]): string[];
  /** Keeps the planner from copying a step's expressions into each place that uses them. */
  fence: string;
  /** The engine refuses a longer query, or a SELECT of more columns. */
  mostCharacters?: number;
  mostColumns?: number;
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
      .replace(
        /\p{Cc}|\$(?=\{)/gu,
        (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
      );
    return quote + escaped + quote;
  };

/** What the dialects share, given how they quote. */
function quoting(identifier: Dialect['identifier'], string: Dialect['string']) {
  return {
    identifier,
    string,
    table: (path) => path.map(identifier).join('.'),
    cell: (row, column) => `${row}.${identifier(column)}`,
    pack: (row) => row,
    unpack: (value) => `${value}.*`,
    named: (columns) => columns.map(([value, name]) => `${value} AS ${identifier(name)}`),
    fence: '',
  } satisfies Partial<Dialect>;
}

const standard = quoting(enclosed('"'), enclosed("'"));
const spark = quoting(enclosed('`'), backslashed("'"));

/** Spark would substitute this even between backticks, so such a name is given as a string. */
const hasVariable = (name: string): boolean => name.includes('${');

export const DIALECTS: Record<SqlDialect, Dialect> = {
  duckdb: {
    ...standard,
    title: 'DuckDB',
    doubleType: 'DOUBLE',
    textType: 'VARCHAR',
    isText: (cell) => `typeof(${cell}) = 'VARCHAR'`,
    // The first test spares most cells the slow conversion to text.
    hasDigit: (cell) =>
      `isfinite(TRY_CAST(${cell} AS DOUBLE)) OR regexp_matches(CAST(${cell} AS VARCHAR), '[0-9]')`,
    matches: (text, pattern) => `regexp_matches(${text}, ${pattern})`,
    extract: (text, pattern) => `NULLIF(regexp_extract(${text}, ${pattern}, 1), '')`,
    daysBetween: (earlier, later) => `(${later} - ${earlier})`,
  },
  postgresql: {
    ...standard,
    title: 'PostgreSQL',
    doubleType: 'DOUBLE PRECISION',
    textType: 'TEXT',
    isText: (cell) => `pg_typeof(${cell}) IN ('text', 'varchar', 'bpchar')`,
    hasDigit: (cell) => `CAST(${cell} AS TEXT) ~ '[0-9]'`,
    matches: (text, pattern) => `${text} ~ ${pattern}`,
    extract: (text, pattern) => `substring(${text} FROM ${pattern})`,
    daysBetween: (earlier, later) => `(${later} - ${earlier})`,
    unpack: (value) => `(${value}).*`,
    fence: ' OFFSET 0',
    mostColumns: 1664,
  },
  spark: {
    ...spark,
    title: 'Spark SQL',
    table: (path) =>
      path.some(hasVariable) ? `IDENTIFIER(${spark.string(spark.table(path))})` : spark.table(path),
    cell: (row, column) =>
      hasVariable(column) ? `struct(${row}.*)[${spark.string(column)}]` : spark.cell(row, column),
    doubleType: 'DOUBLE',
    textType: 'STRING',
    isText: (cell) => `typeof(${cell}) = 'string'`,
    hasDigit: (cell) => `CAST(${cell} AS STRING) RLIKE '[0-9]'`,
    matches: (text, pattern) => `${text} RLIKE ${pattern}`,
    extract: (text, pattern) => `NULLIF(regexp_extract(${text}, ${pattern}, 1), '')`,
    daysBetween: (earlier, later) => `datediff(${later}, ${earlier})`,
    pack: (row) => `struct(${row}.*)`,
    named: (columns) => {
      if (!columns.some(([, name]) => hasVariable(name))) return spark.named(columns);
      const fields = columns.map(([value, name]) => `${spark.string(name)}, ${value}`);
      return [`inline(array(named_struct(${fields.join(', ')})))`];
    },
  },
  bigquery: {
    ...quoting(backslashed('`'), backslashed("'")),
    title: 'BigQuery',
    doubleType: 'FLOAT64',
    textType: 'STRING',
    isText: (cell) => `TYPEOF(${cell}) = 'STRING'`,
    hasDigit: (cell) => `REGEXP_CONTAINS(CAST(${cell} AS STRING), '[0-9]')`,
    matches: (text, pattern) => `REGEXP_CONTAINS(${text}, ${pattern})`,
    extract: (text, pattern) => `REGEXP_EXTRACT(${text}, ${pattern})`,
    daysBetween: (earlier, later) => `DATE_DIFF(${later}, ${earlier}, DAY)`,
    mostCharacters: 1024 * 1024,
    mostColumns: 10_000,
  },
};
