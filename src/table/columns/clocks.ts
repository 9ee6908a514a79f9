import { type Census, cellsIn } from './census';
import { allowedStrays } from './tally';

const NAMES_LENGTH =
  /\b(?:duration|elapsed|length|runtime|finish|overall|total|result|split|lap|pace|net|gun|chip|official|swim|transition|t[12]|bike|run|wait|spent|avg|average|dauer|\d+ ?(?:k|km|m|mi))\b|时长|用时|耗时|成绩|配速/;
const NAMES_MOMENT =
  /\b(?:at|clock|start|started|end|ended|open|close|depart\w*|arriv\w*|timestamp|of day|hour|sunrise|sunset|bedtime|uhrzeit|utc|gmt)\b|时刻|(?:开始|结束|出发|到达|下单)时间/;
/** Races mostly end sooner than this, and a day's records mostly go on later. */
const NOON = 12 * 3600;
/** Hardly any records end within this long of midnight. */
const FIRST_HOUR = 3600;

export interface Surroundings {
  /** The column's name in lower case, with blanks between its words. */
  words: string;
  afterDate: boolean;
}

/** Whether cells such as `8:30` and `0:18:10` are lengths of time, and not times of day. */
export function areDurations(census: Census, { words, afterDate }: Surroundings): boolean {
  const clocks = census.forms.filter(({ duration }) => duration);
  const elapsed = cellsIn(clocks.filter(({ duration }) => duration === 'elapsed'));
  const named = NAMES_MOMENT.test(words);
  // A timetable writes 25:10 for ten past one at night.
  if (elapsed > (named ? allowedStrays(cellsIn(clocks)) : 0)) return true;
  if (named) return false;
  if (NAMES_LENGTH.test(words)) return true;
  if (census.latestClock > 0 && census.latestClock < FIRST_HOUR) return true;
  return census.clocksHaveSeconds && census.latestClock < NOON && !afterDate;
}

export const namesMoment = ({ words, afterDate }: Surroundings): boolean =>
  afterDate || NAMES_MOMENT.test(words);
