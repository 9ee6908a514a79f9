import { create } from 'zustand';
import type { Identity } from '../profiles/identity';
import type { Sweep } from '../choose/sweep-result';
import type { FitSettings } from '../methods/settings';
import type { DataInfo, ProjectionInfo, TableInfo } from '../workers/jobs/data';
import type { RunInfo } from '../workers/jobs/fit';
import type { ProjectedFrame } from '../workers/project-frame';
import type { Inputs } from './inputs';
import type { View } from './settings';

/** `key` says what it was computed from. */
export type Keyed<Value> = Value & { key: string };

export type Stage = 'reading' | 'preparing' | 'clustering' | 'choosing';

/** What is on screen. Its parts always belong together; while `busy`, they may be out of date. */
export interface Analysis {
  /** What `table`, `data` and `projection` were made from. */
  inputs: Inputs | null;
  table: Keyed<TableInfo> | null;
  data: Keyed<DataInfo> | null;
  projection: Keyed<ProjectionInfo & { view: View }> | null;
  result: Keyed<RunInfo & { settings: FitSettings }> | null;
  /** Shown in place of `result` until a large fit has finished. */
  preview: ProjectedFrame | null;
  /** Of the clusters last shown. The next result takes its colours from them. */
  identities: Identity[];
  sweep: Keyed<Sweep> | null;
  /** Work is pending for the current settings, the sweep included. */
  busy: boolean;
  /** What the plot is waiting for. A null share is unknown. */
  activity: { stage: Stage; share: number | null } | null;
}

export const EMPTY_ANALYSIS: Omit<Analysis, 'busy' | 'activity'> = {
  inputs: null,
  table: null,
  data: null,
  projection: null,
  result: null,
  preview: null,
  identities: [],
  sweep: null,
};

export const useAnalysis = create<Analysis>(() => ({
  ...EMPTY_ANALYSIS,
  busy: true,
  activity: null,
}));

/** Resolves once no work is pending, so that nothing stale is exported. */
export function whenSettled(): Promise<Analysis> {
  return new Promise((resolve) => {
    const check = (analysis: Analysis): void => {
      if (analysis.busy) return;
      unsubscribe();
      resolve(analysis);
    };
    const unsubscribe = useAnalysis.subscribe(check);
    check(useAnalysis.getState());
  });
}
