import { type ReactElement, useRef } from 'react';
import { useT } from '../../workspace/appearance';
import type { PlotProps } from '../plot-props';
import { useStage } from '../plot/use-stage';
import { Stage2D } from './stage-2d';

export function Plot2D(props: PlotProps): ReactElement {
  const t = useT();
  const root = useRef<HTMLDivElement>(null);
  useStage(Stage2D, root, props);
  return (
    <div
      ref={root}
      className="plot"
      data-plot="2d"
      data-tool={props.tool}
      role="group"
      aria-label={props.label}
      aria-description={t('views.keys2d')}
      tabIndex={0}
    />
  );
}
