import type { NumberColumn, Table } from '../table/table';
import { isCoordinate } from './columns';

export type NotMeasured = 'id' | 'rowNumber' | 'code' | 'year' | 'date' | 'constant';

// Each pattern is matched against the name as lower-case words: "CustomerID" is "customer id".
const ID =
  /^id\b|\b(id|uid|uuid|guid|identifier)$|^(customer|cust|client|user|product|item|order|store|patient|student|employee|account|row)(id| (no|nr|number))$|(编号|序号|学号|工号|账号|单号)$/;
const ID_IF_DISTINCT = /^(index|idx|row|rownames?|obs|serial|unnamed \d+|)$|\b(no|nr|number|key)$/;
const CODE =
  /(?<!of )\b(code|zip|zipcode|postal|postcode|postalcode|pincode|plz|fips|isbn|ean|upc|sku|ssn)$|(代码|编码|邮编|区号)$/;
const PHONE = /\b(phone|telephone|tel|mobile|cell|fax)( (no|number))?$|电话|手机/;
const YEAR = /\b(year|yr|fy|season)\b|年份|年度|^年$/;
/** These years stand for an age, which is a measurement. */
const YEAR_OF_ORIGIN = /birth|born|built|出生/;
const DATE = /\b(date|datetime|timestamp)\b|日期/;
/** Counts have these names too, so the values must be the days from 1954 to 2050. */
const EVENT = /\b(joined|hired|signup|dob|birthday|created|updated|modified|since)( on)?$/;
const INSTANT = /\b(time|ts|at|epoch)$|时间$/;
/** Tabulated at 1, 2, 3 and so on, these are still measurements. */
const QUANTITY = /^[xyz]$|\bage\b|年龄/;

export function wordsOf(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
    .toLowerCase();
}

/** The range of a column of whole numbers; null if it has a fraction. */
export function wholeRange(values: Float64Array): { min: number; max: number } | null {
  let min = Infinity;
  let max = -Infinity;
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (Number.isNaN(value)) continue;
    if (value !== Math.floor(value)) return null;
    if (value < min) min = value;
    if (value > max) max = value;
  }
  return { min, max };
}

export function isAscending(values: Float64Array): boolean {
  for (let i = 1; i < values.length; i++) if (!(values[i] >= values[i - 1])) return false;
  return true;
}

/** Why a number column is no measurement, or null. A name alone never decides: the values must fit. */
export function whyNotMeasured(table: Table, column: NumberColumn): NotMeasured | null {
  if (isCoordinate(table, column.name)) return null;
  const { values } = column;
  const first = values.find((value) => !Number.isNaN(value));
  if (values.every((value) => value === first || Number.isNaN(value))) return 'constant';

  const range = wholeRange(values);
  if (!range || range.min < 0) return null;
  const { min, max } = range;
  const words = wordsOf(column.name);
  if (ID.test(words)) return 'id';
  if (CODE.test(words) || (PHONE.test(words) && min >= 1e5)) return 'code';
  if (YEAR.test(words) && !YEAR_OF_ORIGIN.test(words) && min >= 1500 && max <= 2200) return 'year';
  // From 20,000 up, spreadsheets' day numbers; from a billion, seconds since 1970.
  if ((DATE.test(words) && min >= 2e4) || (INSTANT.test(words) && min >= 1e9)) return 'date';
  if (EVENT.test(words) && min >= 2e4 && max < 5.5e4) return 'date';
  if (column.writtenAsCode) return 'code';

  const leads = column === table.columns[0];
  const rowNames = leads && !column.named && table.columns.some(({ named }) => named);
  if ((rowNames || ID_IF_DISTINCT.test(words)) && looksDistinct(values)) {
    if (rowNames || leads || table.rows >= 30) return 'id';
  }
  const countsRows =
    table.rows >= (min <= 1 ? 10 : 30) &&
    max - min < 1.1 * table.rows &&
    !QUANTITY.test(words) &&
    (leads || isAscending(values));
  return countsRows && looksDistinct(values) ? 'rowNumber' : null;
}

/** Measurements repeat early, so the first rows are evidence enough. */
function looksDistinct(values: Float64Array): boolean {
  const head = values.subarray(0, 20_000);
  return new Set(head).size === head.length;
}
