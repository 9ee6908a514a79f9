import type { Cell } from '../grid';
import { isDate } from './dates';
import { elementsOf } from './lists';
import { isInfinity, MissingMarkers, tidy } from './missing';
import { looseNumber } from './numbers';

export type Kind = 'missing' | 'number' | 'date' | 'list' | 'text';

const usualMarkers = new MissingMarkers();

/** What a cell looks like by itself, for working out a file's separator and header. */
export function kindOf(cell: Cell | undefined = ''): Kind {
  if (typeof cell !== 'string') return Array.isArray(cell) ? 'list' : 'number';
  if (!Number.isNaN(looseNumber(cell))) return 'number';
  const text = tidy(cell);
  if (usualMarkers.amongNumbers(text) || isInfinity(text)) return 'missing';
  if (isDate(text)) return 'date';
  return elementsOf(text) ? 'list' : 'text';
}

export function isValue(kind: Kind): boolean {
  return kind !== 'missing' && kind !== 'text';
}
