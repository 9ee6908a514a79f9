const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const MONTH = String.raw`(?:0?[1-9]|1[0-2])`;
const YEAR = String.raw`[12]\d{3}`;
const ANY_YEAR = String.raw`(?:\d{4}|\d\d)`;
const MONTH_NAME = String.raw`(?:jan(?:uary?)?|feb(?:ruary?)?|mar(?:ch)?|märz?|apr(?:il)?|ma[yi]|jun[ei]?|jul[yi]?|aug(?:ust)?|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|de[cz](?:ember)?)\.?`;
const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?`;
const NTH = String.raw`${DAY}(?:st|nd|rd|th|\.)?`;
const GAP = '[-/. ]';

const DATE = [
  String.raw`\d{4}[-/.] ?${MONTH}[-/.] ?${DAY}\.?`,
  String.raw`${DAY}[-/.] ?${DAY}[-/.] ?${ANY_YEAR}`,
  String.raw`${YEAR}[-/]${MONTH}|${MONTH}[-/]${YEAR}`,
  String.raw`${YEAR}[- ]?(?:q[1-4]|w\d\d|m\d\d)|q[1-4][- ]?${YEAR}`,
  String.raw`${NTH}${GAP}?${MONTH_NAME}(?:,?${GAP}?${ANY_YEAR})?`,
  String.raw`${MONTH_NAME}${GAP}(?:${NTH}(?:,?${GAP}${ANY_YEAR})?|${ANY_YEAR})`,
  String.raw`${YEAR}${GAP}${MONTH_NAME}(?:${GAP}${DAY})?`,
  String.raw`\d{4} ?[年년] ?${MONTH} ?[月월](?: ?${DAY} ?[日号일])?|${MONTH}月${DAY}[日号]`,
].join('|');
const CLOCK = String.raw`\d{1,2}:[0-5]\d(?::[0-6]\d(?:[.,]\d+)?)?|[0-2]?\d\.[0-5]\d\.[0-5]\d`;
const ZONE = String.raw`(?: ?(?:z|utc|gmt|[a-z]{1,3}t))?(?: ?[-+]\d\d?(?::?\d\d)?)?`;
const TIME = String.raw`(?:(?:${CLOCK})(?: ?[ap]\.?m\.?)?|\d{1,2} ?[ap]m)${ZONE}`;
const DATE_OR_TIME = new RegExp(
  String.raw`^(?:${WEEKDAY}(?:${DATE})(?:(?:t|,? +| at )${TIME}(?: ${YEAR})?)?|${TIME}|\d{8}t\d{4,6}z?)$`,
  'i',
);

/** Dates are only told apart from numbers and text, so day and month need no order. */
export function isDate(text: string): boolean {
  return text.length <= 60 && DATE_OR_TIME.test(text);
}

/** ISO order, without a midnight or a zero fraction. */
export function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) return '';
  return date
    .toISOString()
    .replace(/(?:T00:00:00)?\.000Z$|Z$/, '')
    .replace('T', ' ');
}

export function timeText(milliseconds: number): string {
  return dateText(new Date(milliseconds)).slice(11) || '00:00:00';
}
