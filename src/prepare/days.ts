import { DAY_MS, dayOfNumber } from '../table/cells/numeric-dates';

const MONTHS = 'jan feb m[aä]r apr ma[yi] jun jul aug sep o[ck]t nov de[cz]'
  .split(' ')
  .map((name) => new RegExp(`(?<![a-z])${name}`, 'i'));
const CLOCK = /[t\s]*\d{1,2}:\d\d(:\d\d([.,]\d+)?)?(\s*[-+]\d\d:?\d\d)?/i;

export interface Days {
  /** Whole days since 1970, one per text. NaN where it names no day. */
  days: Float64Array;
  /** Dates such as 3/4/2024 were read month first, though no cell shows which comes first. */
  guessed: boolean;
}

function dayOf(year: number, month = 1, day = 1): number {
  if (!(month >= 1 && month <= 12 && day >= 1 && day <= 31)) return NaN;
  const century = year >= 100 ? 0 : year < 69 ? 2000 : 1900;
  return Date.UTC(year + century, month - 1, day) / DAY_MS;
}

/** Reads the cells of one date column together, since one 31/1 settles how to read 3/4. */
export function daysOf(texts: string[]): Days {
  const dates = texts.map((text) => {
    const parts = (text.replace(CLOCK, ' ').match(/\d+/g) ?? []).map(Number);
    const month = MONTHS.findLastIndex((name) => name.test(text)) + 1;
    return { text, parts, month, isOpen: month === 0 && parts.length >= 3 && parts[0] <= 31 };
  });
  const open = dates.filter(({ isOpen }) => isOpen);
  const dayFirst = open.some(({ text, parts }) => parts[0] > 12 || /^\d+\./.test(text));
  const days = Float64Array.from(dates, ({ text, parts, month, isOpen }) => {
    const [a, b, c] = parts;
    if (Number.isFinite(Number(text))) return dayOfNumber(Number(text));
    if (isOpen) return dayFirst ? dayOf(c, b, a) : dayOf(c, a, b);
    if (month > 0) return a > 31 ? dayOf(a, month, b) : dayOf(b, month, a);
    if (/q/i.test(text)) return dayOf(Math.max(a, b), 3 * Math.min(a, b) - 2);
    if (/w\d/i.test(text)) return dayOf(a) + 7 * (b - 1);
    if (a >= 1e7) return dayOfNumber(a);
    return a > 31 ? dayOf(a, b, c) : b > 31 ? dayOf(b, a) : NaN;
  });
  return {
    days,
    guessed: !dayFirst && open.length > 0 && open.every(({ parts }) => parts[1] <= 12),
  };
}
