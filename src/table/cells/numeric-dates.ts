import { wordsOf } from './words';

// Numbers that stand for dates. The less a name says, the narrower the range that its values need.

type Test = (value: number) => boolean;

export const DAY_MS = 86_400_000;
/** Spreadsheets count days from the end of 1899. */
const SPREADSHEET_DAY_OF_1970 = 25_569;

const DATE = /\b(date|datetime|datum|timestamp)\b|^day$|日期/;
const INSTANT = /\b(time|ts|at|epoch)$|时间$/;
const EVENT = /\b(joined|hired|signup|dob|birthday|created|updated|modified|since)( on)?$/;
const YEAR = /\b(year|yr|fy|season)\b|年份|年度|^年$/;
/** These years stand for an age, which is a measurement. */
const YEAR_OF_ORIGIN = /birth|born|built|出生/;

/** From 1954 to 2064. */
const isDayNumber: Test = (value) => value >= 20_000 && value < 60_000;
/** From 1990 to 2039. */
export const isRecentDayNumber: Test = (value) => value >= 32_874 && value < 51_136;
const isUnixSeconds: Test = (value) => value >= 1e8 && value < 4e9;
const isUnixMilliseconds: Test = (value) => isUnixSeconds(value / 1000);

/** Such as 20240131. */
function isCompactDate(value: number): boolean {
  if (!Number.isInteger(value) || value < 1900_01_01 || value > 2099_12_31) return false;
  const [month, day] = [Math.floor(value / 100) % 100, value % 100];
  return month >= 1 && month <= 12 && day >= 1 && day <= 31;
}

export function isYear(value: number): boolean {
  return Number.isInteger(value) && value >= 1800 && value <= 2100;
}

/** Ways in which a column of numbers is read as dates. A count of days or seconds needs the name. */
export function numericDateTests(name: string): Test[] {
  if (!DATE.test(wordsOf(name))) return [isCompactDate];
  return [isCompactDate, isDayNumber, (value) => isUnixSeconds(value) || isUnixMilliseconds(value)];
}

/** Whether whole numbers from `min` to `max` that were read as numbers say when something happened. */
export function recordsWhen(name: string, min: number, max: number): 'year' | 'date' | null {
  const words = wordsOf(name);
  if (YEAR.test(words) && !YEAR_OF_ORIGIN.test(words) && min >= 1500 && max <= 2200) return 'year';
  const isDate =
    (DATE.test(words) && min >= 20_000) ||
    (INSTANT.test(words) && min >= 1e9) ||
    (EVENT.test(words) && isDayNumber(min) && isDayNumber(max));
  return isDate ? 'date' : null;
}

/** Whole days since 1970. */
export function dayOfNumber(value: number): number {
  if (isUnixMilliseconds(value)) return Math.floor(value / DAY_MS);
  if (isUnixSeconds(value)) return Math.floor((value * 1000) / DAY_MS);
  if (!isCompactDate(value)) return Math.floor(value) - SPREADSHEET_DAY_OF_1970;
  return Date.UTC(value / 1e4, (Math.floor(value / 100) % 100) - 1, value % 100) / DAY_MS;
}
