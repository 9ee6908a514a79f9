import type { ReactNode } from 'react';
import type { DetailsTab } from '../../workspace/state';
import { lazyPart } from '../controls/lazy-part';

/** Each tab answers one question, in one or more views. It is named after the first. */
export const TABS = [
  ['clusters', 'profiles', 'scatter'],
  ['rows', 'predict'],
  ['quality', 'splits', 'labels'],
  ['compare'],
  ['steps'],
] as const satisfies DetailsTab[][];

export const VIEWS: Record<DetailsTab, (props: object) => ReactNode> = {
  clusters: lazyPart(async () => (await import('../explain/ClusterCards')).ClusterCards),
  profiles: lazyPart(async () => (await import('../explain/Profiles')).Profiles),
  scatter: lazyPart(async () => (await import('../explain/ScatterMatrix')).ScatterMatrix),
  rows: lazyPart(async () => (await import('../explain/Rows')).Rows),
  predict: lazyPart(async () => (await import('../compare/Predict')).Predict),
  quality: lazyPart(async () => (await import('../explain/Quality')).Quality),
  splits: lazyPart(async () => (await import('../explain/SplitFlow')).SplitFlow),
  labels: lazyPart(async () => (await import('../compare/KnownLabels')).KnownLabels),
  compare: lazyPart(async () => (await import('../compare/CompareRuns')).CompareRuns),
  steps: lazyPart(async () => (await import('./StepList')).StepList),
};
