import { createRef, type ReactNode } from 'react';
import { useT } from '../../workspace/appearance';
import { useWork, useWorkspace } from '../../workspace/context';
import { clusterName } from '../../workspace/names';
import { plotIsTheData } from '../../workspace/plot-actions';
import type { Position } from '../../workspace/scene';
import { methodOf } from '../../methods/settings';
import { startsByHand } from '../../workspace/settings';
import type { PlotHandle } from '../../views/plot-props';
import { lazyPart } from '../controls/lazy-part';
import { rowCard } from './row-card';
import { ScenePlot } from './ScenePlot';

const PickCard = lazyPart(async () => (await import('../compare/PickCard')).PickCard);

export const mainPlot = createRef<PlotHandle>();

export function MainPlot(): ReactNode {
  const t = useT();
  const workspace = useWorkspace();
  const { getState, scene, camera, pickAt, placeCenter, moveCenter, select, spray } = workspace;
  const tool = useWork((state) => state.tool);
  const movable = useWork(
    (analysis) =>
      plotIsTheData(analysis) &&
      analysis.result !== null &&
      methodOf(analysis.result.settings.algo).traits.movableCenters === true,
  );
  const rows = useWork(({ data }) => data?.rows ?? 0);
  const k = useWork(({ result }) => result?.k);
  const probing = useWork(({ newPoint }) => newPoint !== null);
  const focused = useWork(({ focusRow }) => focusRow !== null);
  const predicting = useWork(({ tab }) => tab === 'predict');
  const groupName = (group: number): string =>
    getState().columnColors ? '' : clusterName(getState(), group, t);

  /** A click places a centre for a start by hand. Otherwise it asks which cluster is there. */
  function pick(row: number | null, position: Position | null, onCenter?: boolean): void {
    const state = getState();
    const placing = startsByHand(state.settings) && plotIsTheData(state) && !predicting;
    if (!position || !placing) pickAt(row, position);
    else if (!onCenter) placeCenter(position);
  }

  return (
    <>
      <ScenePlot
        ref={mainPlot}
        scene={scene}
        camera={camera}
        label={
          k === undefined ? t('plot.label', { rows }) : t('plot.labelClustered', { rows, count: k })
        }
        tool={tool}
        describeRow={(row) => rowCard(workspace, row, scene, groupName)}
        onPick={pick}
        onMoveCenter={movable ? moveCenter : undefined}
        onLasso={select}
        onBrush={spray}
      />
      {(probing || focused) && !predicting && <PickCard />}
    </>
  );
}
