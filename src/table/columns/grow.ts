/** The array itself, or a copy with room for `length` items. */
export function withRoom<Values extends Float64Array | Int32Array>(
  values: Values,
  length: number,
  create: new (length: number) => Values,
): Values {
  if (length <= values.length) return values;
  const grown = new create(Math.max(length, values.length * 2));
  grown.set(values);
  return grown;
}
