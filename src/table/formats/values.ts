import { dateText } from '../cells/dates';
import type { Cell } from '../grid';

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  return !Array.isArray(value) && !ArrayBuffer.isView(value) && !(value instanceof Date);
}

export function valueAt(record: unknown, path: string[]): unknown {
  let value = record;
  for (const key of path) {
    value = isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }
  return value;
}

function isNumeric(value: unknown): boolean {
  return typeof value === 'number' || typeof value === 'bigint' || (value ?? null) === null;
}

function scalarOf(value: unknown): string | number {
  if (typeof value === 'number' || typeof value === 'string') return value;
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return String(value);
  if (typeof value === 'bigint') {
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  }
  if (value instanceof Date) return dateText(value);
  return JSON.stringify(value, (_key, part: unknown) =>
    typeof part === 'bigint' ? scalarOf(part) : part,
  );
}

/** A value from a typed format. What is neither a number nor a list of them becomes text. */
export function toCell(value: unknown): Cell {
  if (typeof value !== 'object') return scalarOf(value);
  if (value instanceof Uint8Array) {
    return `0x${Array.from(value, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
  }
  return Array.isArray(value) && value.every(isNumeric) ? value.map(scalarOf) : scalarOf(value);
}
