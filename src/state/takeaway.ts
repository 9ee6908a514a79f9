import { create } from 'zustand';

interface Takeaway {
  dialog: 'sql' | 'assign' | null;
  /** A saved model, which assigns rows in place of the current result. */
  modelFile: File | null;
  /** The export under way. A null share is unknown. */
  task: { title: string; share: number | null; cancel: () => void } | null;
}

export const useTakeaway = create<Takeaway>(() => ({ dialog: null, modelFile: null, task: null }));

export function closeTakeawayDialog(): void {
  useTakeaway.setState({ dialog: null, modelFile: null });
}
