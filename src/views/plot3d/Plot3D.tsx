import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { type ReactElement, useCallback, useLayoutEffect, useState } from 'react';
import type { PlotProps } from '../plot-props';
import { PlotRoot } from '../plot/PlotRoot';
import { useLook } from '../use-look';
import { Controller3D } from './controller-3d';
import { hasWebgl } from './webgl';

// The buffer is kept because a large cloud is drawn over several frames.
const RENDERER = { antialias: false, preserveDrawingBuffer: true };
const LAYER = { position: 'absolute', pointerEvents: 'none' } as const;
const MEASURE = { scroll: false, offsetSize: true };

function CloudPoints({
  controller,
  onLost,
}: {
  controller: Controller3D;
  onLost: () => void;
}): ReactElement {
  const renderer = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const size = useThree((state) => state.size);
  const ratio = useThree((state) => state.viewport.dpr);

  useLayoutEffect(
    () => controller.connect(renderer, invalidate),
    [controller, renderer, invalidate],
  );
  useLayoutEffect(() => controller.repaint(), [controller, size, ratio]);
  useLayoutEffect(() => {
    const canvas = renderer.domElement;
    canvas.addEventListener('webglcontextlost', onLost);
    return () => canvas.removeEventListener('webglcontextlost', onLost);
  }, [renderer, onLost]);
  // With a priority, Fiber leaves the rendering to us.
  useFrame(() => controller.renderFrame(), 1);
  return <primitive object={controller.points.object} />;
}

export function Plot3D(props: PlotProps): ReactElement {
  const { t } = useLook();
  const [context, setContext] = useState(() => ({ attempt: 0, available: hasWebgl() }));
  // A lost context may never be restored, so it is replaced with a new canvas.
  const replaceContext = useCallback(() => {
    const available = hasWebgl();
    setContext(({ attempt }) => ({ attempt: attempt + 1, available }));
  }, []);

  return (
    <PlotRoot {...props} view="3d" Controller={Controller3D}>
      {(controller) =>
        context.available ? (
          <Canvas
            key={context.attempt}
            className="plot-layer"
            style={LAYER}
            frameloop="demand"
            gl={RENDERER}
            resize={MEASURE}
            aria-hidden
          >
            <CloudPoints controller={controller} onLost={replaceContext} />
          </Canvas>
        ) : (
          <p className="plot-alert" role="alert">
            {t('views.noWebgl')}
          </p>
        )
      }
    </PlotRoot>
  );
}
