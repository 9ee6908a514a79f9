import { create } from 'zustand';
import type { SourceFile } from '../table/source';

export type Tool = 'pan' | 'zoom' | 'lasso' | 'brush';

export type DetailsTab =
  | 'clusters'
  | 'profiles'
  | 'rows'
  | 'quality'
  | 'splits'
  | 'predict'
  | 'labels'
  | 'compare'
  | 'steps';

/** What is open on screen. None of it affects a result. */
interface Ui {
  tool: Tool;
  /** Null while the details are folded away. */
  tab: DetailsTab | null;
  /** The file that the import panel is open on. */
  importing: SourceFile | null;
  /** The pseudocode is showing beside the plot. */
  explaining: boolean;
  /** The id of the lesson in progress. */
  lesson: string | null;
  /** Only the plot and playback, for slides. */
  embed: boolean;
}

export const useUi = create<Ui>(() => ({
  tool: 'pan',
  tab: null,
  importing: null,
  explaining: false,
  lesson: null,
  embed: false,
}));
