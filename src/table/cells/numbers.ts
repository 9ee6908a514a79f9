import type { DecimalMark } from '../notation';
import { type Meaning, meaningOf, times } from './affixes';
import { type Duration, durationOf } from './durations';

export type { DecimalMark };

/** What a cell's spelling says about the decimal mark. */
export const Spelling = {
  /** `12`: the same under either mark. */
  neutral: 0,
  /** `1.5` or `1,234,567`. */
  point: 1,
  /** `1,5` or `1.234.567`. */
  comma: 2,
  /** `1.234`. */
  eitherPoint: 3,
  /** `1,234`. */
  eitherComma: 4,
  /** `0012`. */
  padded: 5,
  /** `+44`. */
  plus: 6,
  /** A whole number with more digits than a float64 holds. */
  long: 7,
  /** `310E11`, which is more often a part's number than a power of ten. */
  exponentCode: 8,
  /** No number under either mark. */
  other: 9,
} as const;
export type Spelling = (typeof Spelling)[keyof typeof Spelling];

const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const [ZERO, MINUS] = ['0'.charCodeAt(0), '-'.charCodeAt(0)];

const CELL = /^(\D*?(?:Rs\.|kr\.)?) ?([.,]?\d(?:[\d.,]|[' ](?=\d))*)((?:[eE][-+]?\d+)?)(.{0,30})$/;
// Groups of three, or India's groups of two before a last group of three.
const DIGITS: Record<DecimalMark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$/,
  ',': /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/,
};
const LONGEST_NUMBER = 400;

function toAscii(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim();
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[−–‐‑]/g, '-')
    .replace(/[\p{Cf}\0]/gu, '')
    .replaceAll('’', "'")
    .replace(/\s/g, ' ')
    .trim();
}

/** Excel's `="0012"` is a way of writing the text `0012`. */
export const withoutFormula = (text: string): string =>
  text.startsWith('=') ? text.replace(/^="([^"]*)"$/, '$1') : text;

function valueUnder(mark: DecimalMark, digits: string, exponent: string): number {
  const parts = DIGITS[mark].exec(digits);
  return parts ? Number(`${parts[1].replace(/\D/g, '')}.${parts[2] ?? ''}${exponent}`) : NaN;
}

function spellingOfWhole(digits: string, exponent: string, plus: boolean): Spelling {
  if (exponent) {
    return digits.length > 1 && /^e\d/i.test(exponent) ? Spelling.exponentCode : Spelling.neutral;
  }
  if (digits.length > 1 && digits.startsWith('0')) return Spelling.padded;
  if (Number(digits) > Number.MAX_SAFE_INTEGER) return Spelling.long;
  return plus ? Spelling.plus : Spelling.neutral;
}

/** What a cell holds besides a bare numeral. */
export interface Extras {
  meaning?: Meaning;
  duration?: Duration;
  /** The character between groups of digits. */
  grouping?: string;
  /** Its digits, signs or blanks are not ASCII's. */
  irregular?: boolean;
}

/** Reads numbers as people write them. One reader serves a whole column, allocating little. */
export class NumberReader {
  /** Of the last cell read. */
  spelling: Spelling = Spelling.other;
  /** Of the last cell read; undefined when it was a bare numeral, or no number. */
  extras: Extras | undefined;
  private readonly markCode: number;
  private readonly decided: Spelling;
  private readonly undecided: Spelling;

  constructor(private readonly mark: DecimalMark) {
    this.markCode = mark.charCodeAt(0);
    this.decided = mark === '.' ? Spelling.point : Spelling.comma;
    this.undecided = mark === '.' ? Spelling.eitherPoint : Spelling.eitherComma;
  }

  /** NaN when the text is no number under this reader's mark. */
  read(text: string): number {
    const { length } = text;
    this.extras = undefined;
    const start = text.charCodeAt(0) === MINUS ? 1 : 0;
    let mantissa = 0;
    let markAt = -1;
    for (let i = start; i < length; i++) {
      const digit = text.charCodeAt(i) - ZERO;
      if (digit >= 0 && digit <= 9) mantissa = mantissa * 10 + digit;
      else if (digit + ZERO === this.markCode && markAt < 0) markAt = i;
      else return this.readUnusual(text);
    }
    const leadingZero = text.charCodeAt(start) === ZERO;
    const digits = length - start - (markAt < 0 ? 0 : 1);
    if (markAt < 0) {
      if (digits === 0 || digits > EXACT_DIGITS) return this.readDressed(text);
      this.spelling = leadingZero && digits > 1 ? Spelling.padded : Spelling.neutral;
      return start ? -mantissa : mantissa;
    }
    const decimals = length - markAt - 1;
    if (decimals === 0) return this.readDressed(text);
    const couldBeGrouped = decimals === 3 && digits > 3 && digits <= 6 && !leadingZero;
    this.spelling = couldBeGrouped ? this.undecided : this.decided;
    if (digits > EXACT_DIGITS) return Number(this.withPoint(text));
    // Both operands are exact, so the quotient is correctly rounded.
    return (start ? -mantissa : mantissa) / POWERS_OF_TEN[decimals];
  }

  private withPoint(text: string): string {
    return this.mark === '.' ? text : text.replace(',', '.');
  }

  /** Exponents and padding blanks fill whole files, so they avoid the slowest path. */
  private readUnusual(text: string): number {
    const trimmed = text.trim();
    if (trimmed !== text) return this.read(trimmed);
    if (!text.includes(this.mark) || !/^-?\d+[.,]\d+[eE][-+]?\d+$/.test(text)) {
      return this.readDressed(text);
    }
    this.spelling = this.decided;
    return Number(this.withPoint(text));
  }

  /** Grouped digits, a numeral with an affix, or a duration. */
  private readDressed(written: string): number {
    this.spelling = Spelling.other;
    if (written.length > LONGEST_NUMBER) return NaN;
    const text = withoutFormula(toAscii(written));
    const parts = CELL.exec(text);
    if (!parts) return NaN;
    const [, before, digits, exponent, after] = parts;
    const meaning = before || after ? meaningOf(before, after) : undefined;
    if (meaning === null) return this.readDuration(text);

    const withPoint = valueUnder('.', digits, exponent);
    const withComma = valueUnder(',', digits, exponent);
    if (Number.isNaN(withPoint) && Number.isNaN(withComma)) return NaN;
    if (Number.isNaN(withComma)) this.spelling = Spelling.point;
    else if (Number.isNaN(withPoint)) this.spelling = Spelling.comma;
    else if (digits.includes('.')) this.spelling = Spelling.eitherPoint;
    else if (digits.includes(',')) this.spelling = Spelling.eitherComma;
    else this.spelling = spellingOfWhole(digits, exponent, meaning?.plus ?? false);
    this.extras = {
      meaning,
      grouping: (this.mark === '.' ? /[,' ]/ : /[.' ]/).exec(digits)?.[0],
      irregular: text !== written.trim(),
    };
    return times(this.mark === '.' ? withPoint : withComma, meaning?.factor ?? 1);
  }

  private readDuration(text: string): number {
    const duration = durationOf(text);
    if (!duration) return NaN;
    this.spelling = Spelling.neutral;
    this.extras = { duration, irregular: duration.spelt };
    return duration.seconds;
  }
}

const readers = { '.': new NumberReader('.'), ',': new NumberReader(',') };

/** A cell by itself, under the given mark or, failing that, the other one. */
export function readLoosely(text: string, mark: DecimalMark = '.'): Extras & { value: number } {
  let reader = readers[mark];
  let value = reader.read(text);
  if (Number.isNaN(value) && reader.spelling !== Spelling.other) {
    reader = readers[mark === '.' ? ',' : '.'];
    value = reader.read(text);
  }
  return { value, ...reader.extras };
}

/** NaN also for what is a number only in a column of its like, such as `12 kg` or `1:30`. */
export function looseNumber(text: string, mark: DecimalMark = '.'): number {
  const { value, meaning, duration } = readLoosely(text, mark);
  const plain = !meaning || ((meaning.symbol || !meaning.unit) && !meaning.limit);
  return plain && !duration ? value : NaN;
}
