import { createRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { useAnalysis } from '../../workspace/analysis';
import { useT } from '../../workspace/appearance';
import { useInputs } from '../../workspace/inputs';
import { clusterName } from '../../workspace/names';
import { moveCenter, placeCenter, plotIsTheData, spray } from '../../workspace/plot-actions';
import { mainScene, usePaintOverride } from '../../workspace/presenter';
import { pickAt, useProbe } from '../../workspace/probe';
import type { Position, Viewport } from '../../workspace/scene';
import { methodOf } from '../../methods/settings';
import { startsByHand } from '../../workspace/settings';
import { useUi } from '../../workspace/ui';
import type { PlotHandle } from '../../views/plot-props';
import { lazyPart } from '../controls/lazy-part';
import { rowCard } from './row-card';
import { ScenePlot } from './ScenePlot';

const PickCard = lazyPart(async () => (await import('../compare/PickCard')).PickCard);

export const mainPlot = createRef<PlotHandle>();

/** Shared with a plot beside the main one, so that they zoom together. */
export const mainCamera = createStore<{ viewport: Viewport | null; eye: number[] | null }>(() => ({
  viewport: null,
  eye: null,
}));

/** A click places a centre for a start by hand. Otherwise it asks which cluster is there. */
function pick(row: number | null, position: Position | null): void {
  const placing =
    startsByHand(useInputs.getState().settings) &&
    plotIsTheData(useAnalysis.getState()) &&
    useUi.getState().tab !== 'predict';
  if (position && placing) placeCenter(position);
  else pickAt(row, position, mainCamera.getState().viewport);
}

export function MainPlot(): ReactNode {
  const t = useT();
  const tool = useUi((ui) => ui.tool);
  const movable = useAnalysis(
    (analysis) =>
      plotIsTheData(analysis) &&
      analysis.result !== null &&
      methodOf(analysis.result.settings.algo).traits.movableCenters === true,
  );
  const rows = useAnalysis(({ data }) => data?.rows ?? 0);
  const k = useAnalysis(({ result }) => result?.k);
  const probing = useProbe(({ typed }) => typed !== null);
  const focused = useStore(mainScene, ({ focusRow }) => focusRow !== null);
  const predicting = useUi(({ tab }) => tab === 'predict');
  const groupName = (group: number): string =>
    usePaintOverride.getState().paint ? '' : clusterName(group, t);
  return (
    <>
      <ScenePlot
        ref={mainPlot}
        scene={mainScene}
        camera={mainCamera}
        label={
          k === undefined ? t('plot.label', { rows }) : t('plot.labelClustered', { rows, count: k })
        }
        tool={tool}
        describeRow={(row) => rowCard(row, mainScene, groupName)}
        onPick={pick}
        onMoveCenter={movable ? moveCenter : undefined}
        onLasso={(selection) => mainScene.setState({ selection })}
        onBrush={spray}
      />
      {(probing || focused) && !predicting && <PickCard />}
    </>
  );
}
