import { create } from 'zustand';

interface ExportDialogState {
  dialog: 'sql' | 'assign' | null;
  /** A saved model, which assigns rows in place of the current result. */
  modelFile: File | null;
  /** The export under way. A null share is unknown. */
  task: { title: string; share: number | null; cancel: () => void } | null;
}

export const useExportDialog = create<ExportDialogState>(() => ({
  dialog: null,
  modelFile: null,
  task: null,
}));

export function closeExportDialog(): void {
  useExportDialog.setState({ dialog: null, modelFile: null });
}
