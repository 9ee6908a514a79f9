import { DAY_MS, isYear } from '../table/cells/numeric-dates';
import { wordsOf } from '../table/cells/words';
import type { Column, NumberColumn, Table } from '../table/table';
import { cached, distinctUpTo, isCoordinate, MAX_LEVELS } from './columns';
import { isAscending, QUANTITY, wholeRange } from './not-measured';

// Numbers that pass for measurements at first sight. Patterns match names as lower-case words.

export type Bookkeeping = 'id' | 'code' | 'rowNumber' | 'rank' | 'survey' | 'date';

const ID =
  /\b(bib|(card|account|acct|member|membership|invoice|ticket|receipt|serial|case|respondent|participant|subject|policy|passport|start) ?(no|nr|num|number|id))$|(?<![信符])号码?$|\p{Script=Han}id$|身份证/u;
/** A count may have one of these names too, but it repeats. */
const ID_IF_DISTINCT =
  /^(card|account|member|respondent|participant|subject|pupil|student|customer|patient|case|record|entry)$/;
const RANK =
  /\b(rank|ranking|place|placing|platz)\b|\b(cat|category|gen|gender|div|overall) pos(ition)?$|排名|名次|排行|位次/;
const RANK_IF_DISTINCT = /^(overall|pos|position)$/;
const KIND =
  /(?<!\b(per|of|by|in|a|last|this) )\b(channel|region|type|category|kind|group|segment|status|gender|sex|weekday|season|zone|district|state|province|country|city|department|dept|division|branch|race|ethnicity|religion|marital|occupation|brand|origin)$|^(day of (the )?week|dayofweek|dow)$|(渠道|地区|区域|类型|种类|分类|品类|性别|星期|省份|城市|部门|状态|民族|职业|品牌)$/;
const PART_OF_YEAR =
  /^((order|sale|birth|arrival|start|invoice|date) )?(month|mnth|quarter)$|^(月份?|季度)$/;

/** What Qualtrics, SurveyMonkey, LimeSurvey, Microsoft Forms and Wenjuanxing add to the answers. */
const SURVEY_COLUMN =
  /^(start ?date|end ?date|recorded date|status|ip ?address|progress|duration in seconds|finished|response id|recipient (first name|last name|email)|external (data )?reference|location (latitude|longitude|accuracy)|distribution channel|user language|q recaptcha score|.+ (first click|last click|page submit|click count)|respondent id|collector id|submitdate|lastpage|startlanguage|seed|datestamp|ipaddr|interviewtime|(start|completion|last modified) time|提交答卷时间|所用时间|来源|来源详情|来自 ?ip|总分|(开始|结束)答题时间|答题时长)$/;
/** Other tables have dates and a status too, but none of these. */
const SURVEY_MARK = /^(response id|collector id|ip ?address|lastpage|提交答卷时间|开始答题时间)$/;
const LEAST_SURVEY_COLUMNS = 3;

/** A list of IDs or places may repeat this share of its entries, by slips and ties. */
const SLIPS = 0.05;
/** With fewer values, a run of 1, 2, 3 and so on may be a rating or a count. */
const LEAST_RUN = 30;
const LEAST_KEYS = 10;
/** Fourteen digits and more, the same number of them in every cell, make a card number. */
const LEAST_CARD_NUMBER = 1e13;

const surveyColumns = cached((table: Table): Set<Column> => {
  const found = table.columns.filter(({ name }) => SURVEY_COLUMN.test(wordsOf(name)));
  const marked = found.some(({ name }) => SURVEY_MARK.test(wordsOf(name)));
  return new Set(marked && found.length >= LEAST_SURVEY_COLUMNS ? found : []);
});

export const isSurveyColumn = (table: Table, column: Column): boolean =>
  surveyColumns(table).has(column);

/** Whole numbers that stand for kinds, as 1, 2 and 3 do for three regions. */
export const holdsKinds = cached((column: Column): boolean => {
  if (column.type !== 'number') return false;
  const words = wordsOf(column.name);
  const partOfYear = PART_OF_YEAR.test(words);
  const range = (partOfYear || KIND.test(words)) && wholeRange(column.values);
  if (!range || (partOfYear && range.max > 12)) return false;
  const kinds = distinctUpTo(column.values, MAX_LEVELS);
  return kinds > 1 && kinds <= Math.min(MAX_LEVELS, (column.values.length - column.missing) / 2);
});

function isNearlyDistinct({ values }: NumberColumn): boolean {
  const head = values.subarray(0, 20_000).filter((value) => !Number.isNaN(value));
  return head.length - new Set(head).size <= Math.max(1, SLIPS * head.length);
}

/** A list that is sorted by its first column, with each entry's name beside it, is keyed by it. */
function keysNames({ rows, columns: [first, second] }: Table, column: NumberColumn): boolean {
  if (column !== first || second?.type !== 'text' || rows < LEAST_KEYS) return false;
  return isAscending(column.values) && isNearlyDistinct(column);
}

/** Places in one race or several: each has a first, so no place is commoner than the one before. */
function arePlaces({ values, missing }: NumberColumn, max: number): boolean {
  const present = values.length - missing;
  if (max < LEAST_RUN || max > present * (1 + SLIPS)) return false;
  const counts = new Int32Array(max + 1);
  for (const value of values) if (value > 0) counts[value]++;
  let rises = 0;
  for (let place = 2; place <= max; place++)
    rises += Math.max(0, counts[place] - counts[place - 1]);
  // Where every value is as common as the next, it is a grid of settings.
  const isGrid = counts[max] > 1 && counts[max] === counts[1];
  return counts[1] <= LEAST_RUN && rises <= SLIPS * present && !isGrid;
}

/** Why a column of whole numbers keeps the books and measures nothing, or null. */
export function whyBookkeeping(table: Table, column: NumberColumn): Bookkeeping | null {
  const range = wholeRange(column.values);
  if (!range || range.min < 0 || isCoordinate(table, column.name)) return null;
  const { min, max } = range;
  const words = wordsOf(column.name);
  if (ID.test(words) || (ID_IF_DISTINCT.test(words) && isNearlyDistinct(column))) return 'id';
  const sameLength = String(min).length === String(max).length;
  if (min >= LEAST_CARD_NUMBER && sameLength && isNearlyDistinct(column)) return 'id';
  if (QUANTITY.test(words)) return null;
  // pandas writes dates to JSON as milliseconds, under any name.
  const isMidnight = (value: number): boolean => Number.isNaN(value) || value % DAY_MS === 0;
  if (words === 'time period' && isYear(min) && isYear(max)) return 'date';
  if (min > 0 && column.values.every(isMidnight)) return 'date';
  if (keysNames(table, column)) return 'id';

  const counts = min <= 1 && table.rows >= 10 && Math.abs(max - table.rows) <= 1 + SLIPS * max;
  if (counts && isAscending(column.values) && isNearlyDistinct(column)) return 'rowNumber';
  if (min >= 1 && RANK.test(words)) return 'rank';
  if (min >= 1 && RANK_IF_DISTINCT.test(words) && isNearlyDistinct(column)) return 'rank';
  if (min === 1 && arePlaces(column, max)) return 'rank';
  const manyKinds = KIND.test(words) && distinctUpTo(column.values, MAX_LEVELS) > MAX_LEVELS;
  return manyKinds && max < table.rows ? 'code' : null;
}
