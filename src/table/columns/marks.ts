import { type DecimalMark, Spelling } from '../cells/numbers';
import { type Cell, textOf } from '../grid';
import type { ColumnType } from '../table';
import { allowedStrays, countOf, evidenceFor, type Tally } from './tally';

/** How to read a column: as numbers with this decimal mark, or as words. */
export type Plan = DecimalMark | 'words';

/** `1,3`: the numbers of the boxes that someone ticked. */
const CHOICES = /^(?:[1-9]|[12]\d)(?:,(?:[1-9]|[12]\d))*$/;
/** Decimals would rise from left to right this often only by chance. */
const FEWEST_RISING_CHOICES = 5;
/** Decimals, written as short as they go, would all have three places this often only by chance. */
const FEWEST_THOUSANDS = 5;
const FEWEST_HUNDREDS = 3;

/** What the head of a column suggests, which counting spellings cannot tell. */
export interface Hints {
  choices: 'no' | 'perhaps' | 'likely' | 'surely';
  /** Different whole numbers of three digits, as stand beside `1.458` where that is thousands. */
  hundreds: number;
}

export function hintsOf(cells: Cell[]): Hints {
  const texts = [...new Set(cells.map((cell) => textOf(cell).trim()))].filter((text) =>
    /\d/.test(text),
  );
  const hundreds = texts.filter((text) => /^\D*[1-9]\d\d\D*$/.test(text)).length;
  const lists = texts.every((text) => CHOICES.test(text))
    ? texts.map((text) => text.split(',').map(Number)).filter(({ length }) => length > 1)
    : [];
  if (lists.length === 0 || lists.some((list) => new Set(list).size < list.length)) {
    return { choices: 'no', hundreds };
  }
  if (lists.some(({ length }) => length > 2)) return { choices: 'surely', hundreds };
  const rising = lists.length >= FEWEST_RISING_CHOICES && lists.every(([a, b]) => a < b);
  const halves = lists.every(([, b]) => b % 5 === 0);
  return { choices: rising && !halves ? 'likely' : 'perhaps', hundreds };
}

export interface Evidence extends Hints {
  tally: Tally;
  forced?: ColumnType;
  /** The mark that the column had in another file. */
  remembered?: DecimalMark;
}

export interface Decision {
  decimal: DecimalMark;
  plans: Plan[];
  /** Indexes of the columns that nothing in the file decides. */
  ambiguous: Set<number>;
  /** Indexes of the columns of codes that could be read as numbers. */
  numerals: Set<number>;
}

interface Dialect {
  decimal?: DecimalMark;
  separator?: string;
  firstRelease?: boolean;
}

const votesFor = (mark: DecimalMark, columns: Evidence[]): number =>
  columns.reduce((sum, { tally }) => sum + evidenceFor(mark, tally), 0);
const isDecided = (tally: Tally): boolean => evidenceFor('.', tally) + evidenceFor(',', tally) > 0;

function isNumeric({ tally, forced }: Evidence, unread = 0): boolean {
  if (forced) return forced === 'number';
  // Rounding would merge long IDs.
  if (tally[Spelling.long] > countOf(tally) / 2) return false;
  return tally[Spelling.other] + unread <= allowedStrays(countOf(tally));
}

function findNumerals(columns: Evidence[], { decimal, separator }: Dialect): Set<number> {
  const others = columns.filter((column) => column.choices === 'no' && isNumeric(column));
  const commas = decimal === ',' || votesFor(',', others) > 0;
  const points = votesFor('.', others) > 0;
  const isCodes = ({ tally, choices, forced }: Evidence): boolean => {
    if (forced) return false;
    if (tally[Spelling.exponentCode] > 0) return !isDecided(tally);
    if (choices === 'surely') return true;
    if (choices === 'no' || commas || separator === ';') return false;
    return points || (choices === 'likely' && separator === ',');
  };
  return new Set([...columns.keys()].filter((index) => isCodes(columns[index])));
}

/** The mark that custom suggests where no cell settles it. */
function customaryMark(columns: Evidence[], { separator, firstRelease }: Dialect): DecimalMark {
  // Semicolons separate where the comma is taken.
  const semicolons = separator === ';';
  if (semicolons && columns.some(({ tally }) => tally[Spelling.eitherComma] > 0)) return ',';
  const dotted = columns.filter(({ tally }) => tally[Spelling.eitherPoint] > 0);
  if (firstRelease || dotted.length === 0) return '.';
  // The first column may only count the rows.
  if (semicolons && [...dotted, ...columns.slice(1)].some(({ hundreds }) => hundreds > 0))
    return ',';
  const thousands = ({ tally, hundreds }: Evidence): boolean =>
    tally[Spelling.eitherPoint] >= FEWEST_THOUSANDS && hundreds >= FEWEST_HUNDREDS;
  return dotted.some(thousands) ? ',' : '.';
}

/** Settles the file's decimal mark and each column's reading together. */
export function decide(columns: Evidence[], dialect: Dialect): Decision {
  const { decimal: chosen, separator } = dialect;
  const numerals = dialect.firstRelease ? new Set<number>() : findNumerals(columns, dialect);
  const numeric = columns.filter((column, index) => !numerals.has(index) && isNumeric(column));
  const votes = { '.': votesFor('.', numeric), ',': votesFor(',', numeric) };
  const undecided = votes['.'] === votes[','];
  const decimal =
    chosen ?? (undecided ? customaryMark(numeric, dialect) : votes[','] > votes['.'] ? ',' : '.');
  const other = decimal === '.' ? ',' : '.';

  const plans = columns.map((column, index): Plan => {
    const { tally, remembered } = column;
    if (remembered && !isDecided(tally)) return isNumeric(column) ? remembered : 'words';
    // A file can mix both marks, as when coordinates are pasted in beside local prices.
    const differs = votes[decimal] > 0 && evidenceFor(other, tally) > evidenceFor(decimal, tally);
    const unread = evidenceFor(differs ? decimal : other, tally);
    if (numerals.has(index) || !isNumeric(column, unread)) return 'words';
    return differs ? other : decimal;
  });
  const isAmbiguous = ({ tally, remembered }: Evidence, index: number): boolean => {
    const dotsCount = separator === ';' || decimal === ',';
    const doubtful = tally[Spelling.eitherComma] + (dotsCount ? tally[Spelling.eitherPoint] : 0);
    return doubtful > 0 && !remembered && !isDecided(tally) && plans[index] !== 'words';
  };
  const open = !chosen && undecided ? [...columns.keys()] : [];
  const ambiguous = new Set(open.filter((index) => isAmbiguous(columns[index], index)));
  return { decimal, plans, ambiguous, numerals };
}
