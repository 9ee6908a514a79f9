import type { ReactElement } from 'react';
import type { PlotProps } from '../plot-props';
import { PlotRoot } from '../plot/PlotRoot';
import { Controller2D } from './controller-2d';

export function Plot2D(props: PlotProps): ReactElement {
  return <PlotRoot {...props} view="2d" Controller={Controller2D} />;
}
