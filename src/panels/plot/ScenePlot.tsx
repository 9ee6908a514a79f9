import type { ReactNode } from 'react';
import type { PlotProps } from '../../views/plot-props';
import { useWork } from '../../workspace/context';
import { lazyPart } from '../controls/lazy-part';

const Plot2D = lazyPart(async () => (await import('../../views/plot2d/Plot2D')).Plot2D);
const Plot3D = lazyPart(async () => (await import('../../views/plot3d/Plot3D')).Plot3D);
const SeriesPlot = lazyPart(async () => (await import('./SeriesPlot')).SeriesPlot);

/** A scene in whichever view the analysis is projected for. */
export function ScenePlot(props: PlotProps): ReactNode {
  const view = useWork(({ projection }) => projection?.view);
  const asLines = useWork(({ projection }) => projection?.layout === 'lines');
  if (asLines) return <SeriesPlot {...props} />;
  return view === '3d' ? <Plot3D {...props} /> : <Plot2D {...props} />;
}
