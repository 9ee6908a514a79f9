import { type ReactNode, useMemo } from 'react';
import type { PlotProps } from '../../views/plot-props';
import { LookContext, useLook } from '../../views/use-look';
import { useWork } from '../../workspace/context';
import { screenOf } from '../../workspace/screen';
import { lazyPart } from '../controls/lazy-part';

const Plot2D = lazyPart(async () => (await import('../../views/plot2d/Plot2D')).Plot2D);
const Plot3D = lazyPart(async () => (await import('../../views/plot3d/Plot3D')).Plot3D);
const SeriesPlot = lazyPart(async () => (await import('./SeriesPlot')).SeriesPlot);

/** A scene in whichever view the analysis is projected for. */
export function ScenePlot(props: PlotProps): ReactNode {
  const view = useWork(({ projection }) => projection?.view);
  const asLines = useWork(({ projection }) => projection?.layout === 'lines');
  const largeType = useWork(screenOf) === 'present';
  const usual = useLook();
  const look = useMemo(() => ({ ...usual, largeType }), [usual, largeType]);
  const Plot = asLines ? SeriesPlot : view === '3d' ? Plot3D : Plot2D;
  return (
    <LookContext value={look}>
      <Plot {...props} />
    </LookContext>
  );
}
