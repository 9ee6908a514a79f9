import { createRef } from 'react';
import { createStore } from 'zustand/vanilla';
import type { PlotHandle } from '../../views/plot-props';
import { lastStep } from '../../workspace/playback';
import type { Scene } from '../../workspace/scene';
import type { Workspace } from '../../workspace/workspace';
import { ScenePlot } from '../plot/ScenePlot';
import { whileDetached } from './detached';
import {
  borrowingTimeline,
  captureStep,
  readyPlot,
  showingClusters,
  withSvgFooter,
} from './pictures';

const SIZE = { width: 780, height: 440 };

/** The finished run in a plot of its own, so that the screen's size, zoom and marks do not show. */
export function reportPlot(workspace: Workspace, signal: AbortSignal): Promise<string> {
  const step = lastStep(workspace.getState());
  return showingClusters(workspace, async () => {
    const shown = await borrowingTimeline(workspace, () =>
      captureStep(workspace, step, signal, async () => workspace.scene.getState()),
    );
    const centers = shown.centers.map((center) => ({ ...center, trail: [] }));
    const scene = createStore<Scene>(() => ({ ...shown, centers, focusRow: null, probe: null }));
    const plot = createRef<PlotHandle>();
    const content = (
      <div style={{ ...SIZE, position: 'relative', display: 'grid' }}>
        <ScenePlot ref={plot} scene={scene} tool="pan" label="" />
      </div>
    );
    const markup = await whileDetached(workspace, content, async (host) =>
      (await readyPlot(workspace, signal, host, plot)).toSvg(),
    );
    return withSvgFooter(workspace, step, markup);
  });
}
