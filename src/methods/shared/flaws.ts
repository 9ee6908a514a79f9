import { type Message, message } from '../../messages/message';
import { MAX_K } from '../settings';
import type { Estimate } from './lengths';

/** Why a result tells the user little. */
export type Flaw = 'allNoise' | 'mostlyNoise' | 'oneCluster' | 'crowded';

export function flawOf(k: number, rows: number, noise = 0): Flaw | null {
  if (k === 0) return 'allNoise';
  if (noise > rows / 2) return 'mostlyNoise';
  if (k === 1) return 'oneCluster';
  if (k > MAX_K || (k >= 20 && k > rows / 15) || (k > 2 && k === rows)) return 'crowded';
  return null;
}

export function flawNotices(flaw: Flaw | null, k: number): Message[] {
  return flaw ? [message(`density.${flaw}`, { k })] : [];
}

/** A length that mends the flaw of a run, or null if none is known. */
export function remedy(flaw: Flaw, { best, split }: Estimate, used?: number): number | null {
  const length = flaw === 'oneCluster' ? split : best;
  return length === used ? null : length;
}
