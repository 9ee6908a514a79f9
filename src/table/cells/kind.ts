import type { Cell } from '../grid';
import { MAGNITUDES, unitKey } from './affixes';
import { isDate } from './dates';
import { elementsOf } from './lists';
import { isInfinity, MissingMarkers, tidy } from './missing';
import { readLoosely } from './numbers';

/** A number with a unit is a kind of its own, so that the name `5K` is unlike the numbers below. */
export type Kind = 'missing' | 'number' | `in ${string}` | 'date' | 'list' | 'text';

const usualMarkers = new MissingMarkers();

/** What a cell looks like by itself, for working out a file's separator and header. */
export function kindOf(cell: Cell | undefined = ''): Kind {
  if (typeof cell !== 'string') return Array.isArray(cell) ? 'list' : 'number';
  const { value, meaning, duration } = readLoosely(cell);
  if (duration) return 'date';
  if (!Number.isNaN(value)) {
    if (!meaning?.unit || meaning.symbol || meaning.flag === 'orUnit') return 'number';
    return `in ${MAGNITUDES.has(meaning.unit) ? 'K' : unitKey(meaning.unit)}`;
  }
  const text = tidy(cell);
  if (usualMarkers.amongNumbers(text) || isInfinity(text)) return 'missing';
  if (isDate(text)) return 'date';
  return elementsOf(text) ? 'list' : 'text';
}

export const hasUnit = (kind: Kind): boolean => kind.startsWith('in ');

export function isValue(kind: Kind): boolean {
  return kind !== 'missing' && kind !== 'text';
}
