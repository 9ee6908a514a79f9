import {
  type ReactElement,
  type ReactNode,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { PlotProps } from '../plot-props';
import { useLook } from '../use-look';
import type { ControllerProps, FarRowsSign, PlotController } from './controller';
import './plot.css';

interface PlotRootProps<Controller> extends PlotProps {
  view: '2d' | '3d';
  Controller: new (root: HTMLElement, props: () => ControllerProps) => Controller;
  children?: (controller: Controller) => ReactNode;
}

/** A plot's element, with a controller open on it that reads the latest props without being rebuilt. */
export function PlotRoot<Controller extends PlotController>(
  props: PlotRootProps<Controller>,
): ReactElement {
  const { view, Controller, scene, camera, tool, ref } = props;
  const look = useLook();
  const root = useRef<HTMLDivElement>(null);
  const latest = useRef({ ...props, look });
  const [controller, setController] = useState<Controller | null>(null);
  const [sign, onSign] = useState<FarRowsSign>(null);

  useLayoutEffect(() => {
    latest.current = { ...props, look };
  });
  useLayoutEffect(() => {
    const opened = new Controller(root.current!, () => ({
      ...latest.current,
      scene,
      camera,
      onSign,
    }));
    opened.open();
    setController(opened);
    return () => opened.close();
  }, [Controller, scene, camera]);
  useLayoutEffect(() => controller?.requestDraw(), [controller, look, tool]);
  useImperativeHandle(ref, () => controller!, [controller]);

  return (
    <div
      ref={root}
      className="plot"
      data-plot={view}
      data-tool={view === '2d' ? tool : undefined}
      role="group"
      aria-label={props.label}
      aria-description={look.t(`views.keys${view}`)}
      tabIndex={0}
    >
      {controller && props.children?.(controller)}
      {sign !== null && (
        <button
          type="button"
          className="button plain plot-far-rows"
          onClick={() => controller?.frameFarRows(sign !== 'framed')}
        >
          {sign === 'framed'
            ? look.t('views.leaveFarRows')
            : `${look.t('views.farRows', { count: sign })} · ${look.t('views.showAll')}`}
        </button>
      )}
    </div>
  );
}
