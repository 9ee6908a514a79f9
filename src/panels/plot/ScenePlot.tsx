import type { ReactNode } from 'react';
import { Plot2D } from '../../views/plot2d/Plot2D';
import type { PlotProps } from '../../views/plot-props';
import { useWork } from '../../workspace/context';
import { lazyPart } from '../controls/lazy-part';

const Plot3D = lazyPart(async () => (await import('../../views/plot3d/Plot3D')).Plot3D);

/** A scene in whichever view the analysis is projected for. */
export function ScenePlot(props: PlotProps): ReactNode {
  const view = useWork(({ projection }) => projection?.view);
  return view === '3d' ? <Plot3D {...props} /> : <Plot2D {...props} />;
}
