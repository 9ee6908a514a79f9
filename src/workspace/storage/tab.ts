import { create } from 'zustand';
import { randomId } from '../../core/random-id';
import { useAnalysis } from '../analysis';
import type { Inputs } from '../inputs';
import { namedClustersOf, subjectOf, useNames } from '../names';
import { useUi } from '../ui';

// The little that every visit needs. Storage code loads only when there is something to keep.

export const WORKSPACE_EXTENSION = '.clusterlens';

/** Each table that this tab opens is saved under its own id, so none replaces another. */
export const workIds = new Map<string, string>();

export function workIdOf(inputs: Inputs): string {
  const subject = subjectOf(inputs);
  if (!workIds.has(subject)) workIds.set(subject, randomId());
  return workIds.get(subject)!;
}

interface Keeping {
  /** Why the work on screen is not being saved, if it is not. */
  trouble: 'full' | 'blocked' | null;
  /** Ids that the user has told this tab to forget, and so must not save again. */
  forgotten: string[];
  /** The id of saved work that was not reopened, because its last opening never finished. */
  heldBack: string | null;
}

export const useKeeping = create<Keeping>(() => ({ trouble: null, forgotten: [], heldBack: null }));

/** A link alone restores anything else. */
export function isWorthKeeping(inputs: Inputs): boolean {
  const { data, points } = inputs.settings;
  if (data === 'file') return inputs.file !== null;
  return (data === 'drawn' && points.length > 0) || namedClustersOf(inputs).length > 0;
}

/** Resolves once what is on screen is saved, or has no need to be. */
export async function keepWork(): Promise<void> {
  const { inputs, table } = useAnalysis.getState();
  const { embed, lesson } = useUi.getState();
  if (!inputs || !table || embed || lesson !== null || !isWorthKeeping(inputs)) return;
  await (await import('./saving')).save();
}

export function startKeeping(): void {
  // A pass that is still running saves when it ends, and may be about to change the subject.
  useNames.subscribe(() => useAnalysis.getState().result?.key && void keepWork());
}
