/** A Python literal of plain data. JSON's strings and finite numbers are also Python's. */
export function literal(value: unknown): string {
  if (value === null || value === undefined) return 'None';
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object') return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, each]) => `${literal(key)}: ${literal(each)}`);
  return `{${entries.join(', ')}}`;
}
