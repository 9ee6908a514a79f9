import { Problem } from '../core/problem';

const MEGABYTE = 2 ** 20;

export const MAX_ROWS = 3_000_000;
export const MAX_COLUMNS = 50_000;
export const MAX_CELLS = 50_000_000;
export const MAX_LINE_LENGTH = 10_000_000;
// A file becomes one string, and V8's longest is just under 512 MB.
const MAX_MEGABYTES = 500;

export function checkShape(rows: number, columns: number): void {
  if (columns > MAX_COLUMNS) {
    throw new Problem('table.tooManyColumns', { columns, limit: MAX_COLUMNS });
  }
  if (rows > MAX_ROWS) throw new Problem('table.tooManyRows', { limit: MAX_ROWS });
  if (rows * columns > MAX_CELLS) {
    throw new Problem('table.tooManyCells', { limit: MAX_CELLS });
  }
}

export function checkBytes(bytes: number, key: 'table.tooLarge' | 'table.unpacksTooLarge'): void {
  const size = Math.ceil(bytes / MEGABYTE);
  if (size > MAX_MEGABYTES) throw new Problem(key, { size, limit: MAX_MEGABYTES });
}
