import { createContext, use } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useT } from './appearance';
import { clusterName } from './names';
import type { Visit } from './visit';
import type { Settings } from './settings';
import type { WorkspaceState } from './state';
import { workOnScreen } from './works';
import type { Workspace } from './workspace';

// How components reach the workspace on screen.

export const VisitContext = createContext<Visit | null>(null);
export const WorkspaceContext = createContext<Workspace | null>(null);

export const useVisit = (): Visit => use(VisitContext)!;

/** Its actions, which never change, so this causes no render. */
export const useWorkspace = (): Workspace => use(WorkspaceContext)!;

/** A part of its state. The component renders again when that part changes. */
export const useWork = <Part>(select: (state: WorkspaceState) => Part): Part =>
  useStore(useWorkspace(), select);

export const useSetting = <Key extends keyof Settings>(key: Key): Settings[Key] =>
  useWork(({ settings }) => settings[key]);

/** Names a cluster of the result, or noise, and follows renames. */
export function useClusterName(): (cluster: number) => string {
  const t = useT();
  const { getState } = useWorkspace();
  useWork(useShallow((state) => [workOnScreen(state)?.names, state.nameIndexes]));
  return (cluster) => clusterName(getState(), cluster, t);
}
