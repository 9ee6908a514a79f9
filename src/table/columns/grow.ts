import { MAX_CELLS, MAX_ROWS } from '../limits';

/** A little over the rows that the whole file will give, so that a column is allocated once. */
export function expectedRows(rows: number, share: number, columns: number): number {
  return share > 0 ? Math.ceil(Math.min((rows / share) * 1.05, MAX_ROWS, MAX_CELLS / columns)) : 0;
}

/** The array itself, or a copy with room for `length` items and for those still expected. */
export function withRoom<Values extends Float64Array | Int32Array | Uint8Array>(
  values: Values,
  length: number,
  expected: number,
  create: new (length: number) => Values,
): Values {
  if (length <= values.length) return values;
  const grown = new create(Math.max(length, expected, Math.ceil(values.length * 1.25)));
  grown.set(values);
  return grown;
}
