import { recordsWhen } from '../table/cells/numeric-dates';
import { wordsOf } from '../table/cells/words';
import type { NumberColumn, Table } from '../table/table';
import { isCoordinate } from './columns';

export type NotMeasured = 'id' | 'rowNumber' | 'code' | 'year' | 'date' | 'constant';

// Each pattern is matched against the name as lower-case words: "CustomerID" is "customer id".
export const ID =
  /^id\b|\b(id|uid|uuid|guid|identifier)$|^(customer|cust|client|user|product|item|order|store|patient|student|employee|account|row)(id| (no|nr|number))$|(编号|序号|学号|工号|账号|单号)$/;
const ID_IF_DISTINCT = /^(index|idx|row|rownames?|obs|serial|unnamed \d+|)$|\b(no|nr|number|key)$/;
const CODE =
  /(?<!of )\b(code|zip|zipcode|postal|postcode|postalcode|pincode|plz|fips|isbn|ean|upc|sku|ssn)$|(代码|编码|邮编|区号)$/;
const PHONE = /\b(phone|telephone|tel|mobile|cell|fax)( (no|number))?$|电话|手机/;
/** Tabulated at 1, 2, 3 and so on, these are still measurements. */
export const QUANTITY = /^[xyz]$|\bage\b|年龄/;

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
  const when = recordsWhen(column.name, min, max);
  if (when) return when;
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
