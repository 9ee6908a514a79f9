import { addsUp } from '../prepare/group';
import { momentsOf } from '../prepare/statistics';
import { wordsOf } from '../table/cells/words';
import type { Measure } from '../table/notation';
import type { NumberColumn } from '../table/table';
import { CURRENCY } from './amounts';

/** A column whose sum means something. */
export interface Amount {
  name: string;
  measure?: Measure;
  /** Of every row used. */
  total: number;
  /** One per group. */
  totals: number[];
}

/** These add up over one customer's purchases, but also name measurements: "total phenols". */
const VAGUE = /\b(total|value|distance)\b|总/g;
const STOCKS = /\b(income|population|turnover|orders|purchases|deposits|monetary)\b|人口/;
const LEVELS =
  /\b(score|rating|rank|index|level|age|year|days|recency|price|fare|median|min|max|per|average|avg|mean|rate|ratio|percent|pct|share)\b|分|价|率|均|龄|指数/;
/** Unnamed amounts, such as spending by kind of goods, come several to a table. */
const LEAST_UNNAMED = 3;
/** Ratings, pixels and other bounded scales stay below this. */
const LEAST_GREATEST = 1000;

function isNamedAmount({ name, notation }: NumberColumn): boolean {
  const words = wordsOf(name);
  return (
    addsUp(words.replace(VAGUE, '')) || STOCKS.test(words) || CURRENCY.test(notation?.unit ?? '')
  );
}

/** Whole numbers from zero up that spread more widely than their mean, as counts and takings do. */
function looksLikeAmount({ values }: NumberColumn): boolean {
  if (values.some((value) => value % 1 > 0)) return false;
  const { min, max, mean, variance } = momentsOf(values);
  return min >= 0 && max >= LEAST_GREATEST && variance >= mean ** 2;
}

/** The columns whose sums mean something, as those of ages, scores and prices do not. */
export function amountsAmong(columns: NumberColumn[]): NumberColumn[] {
  const candidates = columns.filter(
    ({ name, notation }) => !LEVELS.test(wordsOf(name)) && notation?.unit !== '%',
  );
  const unnamed = candidates.filter((column) => !isNamedAmount(column) && looksLikeAmount(column));
  return candidates.filter(
    (column) =>
      isNamedAmount(column) || (unnamed.length >= LEAST_UNNAMED && unnamed.includes(column)),
  );
}
