import { Problem } from '../../core/problem';

/** A default eps, bandwidth or threshold. */
export interface Estimate {
  best: number;
  /** The best of those that give more than one cluster. */
  split: number | null;
}

/** Estimates are rounded before use, so that the value written into a link repeats the run. */
export function rounded(length: number): number {
  return Number(length.toPrecision(3));
}

export function requirePositive(name: string, length: number | null): void {
  if (length !== null && !(length > 0 && length < Infinity)) {
    throw new Problem('density.notPositive', { name, value: length });
  }
}
