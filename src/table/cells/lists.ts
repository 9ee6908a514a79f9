import type { Cell } from '../grid';

// Round brackets need a blank after the comma, since `(1,234)` is an accountant's negative.
const LIST = /^(?:\[.*\]|\{.*\}|\([^,]*, .*\))$/s;
const ELEMENT = /^(?:[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|nan?|null|none|-?inf)$/i;

/** The elements of a list of numbers, as JSON, Python, NumPy or PostgreSQL writes one. */
export function elementsOf(cell: Cell): (string | number)[] | undefined {
  if (typeof cell !== 'string') return Array.isArray(cell) ? cell : undefined;
  const text = cell.trim();
  if (!LIST.test(text)) return undefined;
  const elements: string[] = text.slice(1, -1).match(/[^\s,;]+/g) ?? [];
  return elements.every((element) => ELEMENT.test(element)) ? elements : undefined;
}
