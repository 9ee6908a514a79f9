// Every figure that the layout depends on.

/** The head of the file, from which the layout is worked out. */
export const SAMPLE = {
  rows: 1000,
  /** A wide file's sample stops at `fewestRows` once it has this many cells. */
  cells: 200_000,
  fewestRows: 50,
  /** The rows that show what data looks like. */
  profileRows: 100,
  /** The share of a column's cells that gives it their kind. */
  usualKind: 0.6,
  /** Rows of one cell are titles and notes when at least this share of the rows have more. */
  wideRows: 0.2,
};

/** A row's score as the header. One that names every column once has 1, plus `distinct`. */
export const HEADER = {
  /** Added for the share of the columns that get different names. */
  distinct: 0.1,
  /** Taken off for the share by which it has more names than there are columns. */
  surplus: 2,
  /** Taken off, counted in names, when it is ragged, or reads as a comment or a sentence. */
  aside: 0.5,
  /** Taken off for each row above it that looks like data, such as figures in a title. */
  dataAbove: 0.4,
  /** Below such a row, a header needs different words over this many columns of values. */
  wordsBelowData: 2,
  /** With this many names, or half of the columns named, a row is full enough to count. */
  fewestCells: 3,
  /** A name with this many words reads as a sentence. */
  sentenceWords: 4,
  /** Lines such as `Exported,2024-01-31` have at most this many cells, and this many come first. */
  detailCells: 2,
  detailRows: 30,
  /** Rows that are joined into one header, and rows of units or descriptions below it. */
  mostRows: 4,
  mostDescriptions: 3,
  /** Words over this many columns of values, all different, describe the columns. */
  descriptionWords: 3,
};

/** When a row's numbers are names. */
export const NUMERIC_NAMES = {
  /** Values outside this range are not mistaken for years. */
  nearYears: [1000, 4000],
  /** One year alone needs this many rows below it. */
  rowsBelowOneYear: 4,
  /** Whole numbers name the columns when no more than this share of the data is whole. */
  wholeBelowCounting: 0.5,
  wholeBelowAny: 0.02,
  /** A run this long is no accident. */
  evenRun: 5,
  unevenRun: 10,
};

/** Totals and notes at the end. */
export const FOOTER = {
  mostRows: 100,
  /** When more than this share of the data reads like notes, such rows are data. */
  wordyData: 1 / 3,
  /** The rows and number columns that a total is checked against. */
  checkedRows: 1000,
  checkedColumns: 20,
  /** Subtotals are looked for only while the groups are shorter than this. */
  mostGrouped: 200,
  /** How far a written sum may be from the true one, as a share of it. */
  sumError: 0.005,
  /** The same for a mean, as a share of the column's range; and when only its head was seen. */
  meanError: 0.02,
  sampledMeanError: 0.25,
  /** With subtotals among the rows, a total is still this share of their sum. */
  subtotalled: 0.3,
  /** A row with no name is a total when it is the sum of at least this many. */
  fewestSummed: 4,
};
