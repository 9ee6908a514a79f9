import { dateText, timeText } from '../../cells/dates';
import { clockText } from '../../notation';

/** What a cell's number format says its number is. A number is the width of a code such as 00000. */
export type Shown = 'number' | 'date' | 'time' | 'duration' | number;

const DAY = 86_400_000;
/** Day 0. The 1900 system counts a 29 February 1900, which makes it a day early from March on. */
const EPOCHS = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
/** A time of day this many days after day 0 has a real date, which its format hides. */
const FIRST_REAL_DAY = 1000;

const within = (id: number, from: number, to: number): boolean => id >= from && id <= to;

/** The formats that files name by number alone (ECMA-376, 18.8.30), East Asian ones included. */
function builtIn(id: number): Shown {
  if (within(id, 45, 47)) return 'duration';
  if (within(id, 18, 21) || within(id, 32, 35)) return 'time';
  return within(id, 14, 22) || within(id, 27, 36) || within(id, 50, 58) ? 'date' : 'number';
}

export function shownAs(id: number, code: string | undefined): Shown {
  if (code === undefined) return builtIn(id);
  if (/^0{4,}$/.test(code)) return code.length;
  const unquoted = code.replace(/"[^"]*"|[\\_*]./g, '');
  if (/\[(?:h+|m+|s+)\]/i.test(unquoted)) return 'duration';
  const letters = unquoted.replace(/\[[^\]]*\]|general|am\/pm|a\/p/gi, '');
  if (/[yd]/i.test(letters)) return 'date';
  if (/h/i.test(letters)) return 'time';
  if (/s/i.test(letters)) return 'duration';
  return /m/i.test(letters) ? 'date' : 'number';
}

/** Fractions of a day land a hair off the second. */
const millisecondsIn = (days: number): number => Math.round((days * DAY) / 10) * 10;

export const isDuration = (days: number, shown: Shown): boolean =>
  shown === 'duration' || (shown === 'time' && (days < 0 || days >= 1) && days < FIRST_REAL_DAY);

/** A count of days, as the date, time or duration that it stands for. */
export function daysText(days: number, shown: Shown, system: keyof typeof EPOCHS): string {
  if (isDuration(days, shown)) return clockText(Math.round(days * DAY) / 1000);
  const isTime = days >= 0 && days < 1 && (shown === 'time' || system === 1900);
  return isTime
    ? timeText(millisecondsIn(days))
    : dateText(new Date(EPOCHS[system] + millisecondsIn(days)));
}
