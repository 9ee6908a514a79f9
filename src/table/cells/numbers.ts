import type { DecimalMark } from '../notation';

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
  /** No number under either mark. */
  other: 8,
} as const;
export type Spelling = (typeof Spelling)[keyof typeof Spelling];

const EXACT_DIGITS = 15;
const POWERS_OF_TEN = Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
const [ZERO, MINUS] = ['0'.charCodeAt(0), '-'.charCodeAt(0)];

const CURRENCY = String.raw`(?:[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|CNY|RMB|JPY|INR|CAD|AUD|Rs\.?|kr\.?|zł|Kč|元|円)`;
const DRESSED = new RegExp(
  String.raw`^([-+]?) ?(?:${CURRENCY} ?)?([-+(]?)([\d.,](?:[\d.,' ]*[\d.,])?)([eE][-+]?\d+)?(\)?) ?(?:%|${CURRENCY})?(-?)$`,
  'u',
);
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

function valueUnder(mark: DecimalMark, digits: string, exponent: string): number {
  const parts = DIGITS[mark].exec(digits);
  return parts ? Number(`${parts[1].replace(/\D/g, '')}.${parts[2] ?? ''}${exponent}`) : NaN;
}

function spellingOfWhole(digits: string, plus: boolean): Spelling {
  if (digits.length > 1 && digits.startsWith('0')) return Spelling.padded;
  if (Number(digits) > Number.MAX_SAFE_INTEGER) return Spelling.long;
  return plus ? Spelling.plus : Spelling.neutral;
}

/** Reads numbers as people write them. One reader serves a whole column, allocating little. */
export class NumberReader {
  /** Of the last cell read. */
  spelling: Spelling = Spelling.other;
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

  /** Grouping, currency and percent signs, accounting brackets and Excel's `="0012"`. */
  private readDressed(written: string): number {
    this.spelling = Spelling.other;
    if (written.length > LONGEST_NUMBER) return NaN;
    const text = toAscii(written).replace(/^="(.*)"$/, '$1');
    const bracketed = text.startsWith('(') && text.endsWith(')');
    const parts = DRESSED.exec(bracketed ? text.slice(1, -1).trim() : text);
    if (!parts) return NaN;
    const [, before, inside, digits, exponent = '', closing, after] = parts;
    const sign = (bracketed ? '-' : '') + before + inside + after;
    if (sign.length > 1 || (inside === '(') !== (closing === ')')) return NaN;

    const withPoint = valueUnder('.', digits, exponent);
    const withComma = valueUnder(',', digits, exponent);
    if (Number.isNaN(withPoint) && Number.isNaN(withComma)) return NaN;
    if (Number.isNaN(withComma)) this.spelling = Spelling.point;
    else if (Number.isNaN(withPoint)) this.spelling = Spelling.comma;
    else if (digits.includes('.')) this.spelling = Spelling.eitherPoint;
    else if (digits.includes(',')) this.spelling = Spelling.eitherComma;
    else this.spelling = exponent ? Spelling.neutral : spellingOfWhole(digits, sign === '+');
    const size = this.mark === '.' ? withPoint : withComma;
    return sign === '' || sign === '+' ? size : -size;
  }
}

const readers = { '.': new NumberReader('.'), ',': new NumberReader(',') };

/** Under the given mark or, failing that, the other one. */
export function looseNumber(text: string, mark: DecimalMark = '.'): number {
  const value = readers[mark].read(text);
  if (!Number.isNaN(value) || readers[mark].spelling === Spelling.other) return value;
  return readers[mark === '.' ? ',' : '.'].read(text);
}
